' How the game gets harder. In each table, a row holds from its level until the next row's.

ENUM FruitKind
  CHERRIES, STRAWBERRY, PEACH, APPLE, GRAPES, FLAGSHIP, BELL, KEY
END ENUM

CONST END_OF_TABLE = 1E30
CONST ONE_FRAME = 1 / SECOND

Speeds:
'    from  Pac-Man      ghosts               Elroy       (percent)
'    level      fright       fright tunnel   1    2
DATA 1,    80,  90,     75,  50,    40,      80,  85
DATA 2,    90,  95,     85,  55,    45,      90,  95
DATA 5,    100, 100,    95,  60,    50,      100, 105
DATA 21,   90,  90,     95,  60,    50,      100, 105
DATA END_OF_TABLE

Pressures:
'    from  dots left for   seconds
'    level Elroy 1, 2      of fright
DATA 1,    20,  10,        6
DATA 2,    30,  15,        5
DATA 3,    40,  20,        4
DATA 4,    40,  20,        3
DATA 5,    40,  20,        2
DATA 6,    50,  25,        5
DATA 7,    50,  25,        2
DATA 9,    60,  30,        1
DATA 10,   60,  30,        5
DATA 11,   60,  30,        2
DATA 12,   80,  40,        1
DATA 14,   80,  40,        3
DATA 15,   100, 50,        1
DATA 17,   100, 50,        0
DATA 18,   100, 50,        1
DATA 19,   120, 60,        0
DATA END_OF_TABLE

Waves:
'    from  seconds of scatter and chase, by turns
DATA 1,    7, 20,   7, 20,   5, 20,     5,         ENDLESS
DATA 2,    7, 20,   7, 20,   5, 1033,   ONE_FRAME, ENDLESS
DATA 5,    5, 20,   5, 20,   5, 1037,   ONE_FRAME, ENDLESS
DATA END_OF_TABLE

Releases:
'    from  dots to wait for      idle
'    level Pinky Inky  Clyde     seconds
DATA 1,    0,    30,   60,       4
DATA 2,    0,    0,    50,       4
DATA 3,    0,    0,    0,        4
DATA 5,    0,    0,    0,        3
DATA END_OF_TABLE

Prizes:
'    from  fruit       points
DATA 1,    CHERRIES,   100
DATA 2,    STRAWBERRY, 300
DATA 3,    PEACH,      500
DATA 5,    APPLE,      700
DATA 7,    GRAPES,     1000
DATA 9,    FLAGSHIP,   2000
DATA 11,   BELL,       3000
DATA 13,   KEY,        5000
DATA END_OF_TABLE

' Each table is read row by row, up to the last that this level has reached.
SUB LoadLevel
  DIM kind
  RESTORE Speeds
  DO WHILE HasRowFor(level)
    READ rules.pacmanSpeed, rules.pacmanFrightSpeed
    READ rules.ghostSpeed, rules.frightenedSpeed, rules.tunnelSpeed
    READ rules.elroySpeed(1), rules.elroySpeed(2)
  LOOP

  RESTORE Pressures
  DO WHILE HasRowFor(level)
    READ rules.elroyDots(1), rules.elroyDots(2)
    rules.frightFrames = ReadFrames
  LOOP

  RESTORE Waves
  DO WHILE HasRowFor(level)
    FOR i = 0 TO LAST_WAVE
      rules.waveFrames(i) = ReadFrames
    NEXT
  LOOP

  RESTORE Releases
  DO WHILE HasRowFor(level)
    READ rules.dotLimit(PINKY), rules.dotLimit(INKY), rules.dotLimit(CLYDE)
    rules.idleFrames = ReadFrames
  LOOP

  RESTORE Prizes
  DO WHILE HasRowFor(level)
    READ kind, rules.fruitPoints
  LOOP
END SUB

FUNCTION HasRowFor(number)
  DIM fromLevel
  READ fromLevel
  RETURN fromLevel <= number
END FUNCTION

FUNCTION ReadFrames
  DIM seconds
  READ seconds
  RETURN INT(seconds * SECOND + 0.5)
END FUNCTION

FUNCTION FruitOf(number)
  DIM kind, points
  RESTORE Prizes
  DO WHILE HasRowFor(number)
    READ kind, points
  LOOP
  RETURN kind
END FUNCTION

' The intermission that follows a level.
FUNCTION SceneAfter(number)
  SELECT CASE number
    CASE 2: RETURN 1
    CASE 5: RETURN 2
    CASE 9, 13, 17: RETURN 3
  END SELECT
  RETURN NO_SCENE
END FUNCTION
