' How the game gets harder. In each table, a row holds from its level until the next row's.

CONST ONE_FRAME = 1 / SECOND

' The machine times its waves on one 16-bit count of frames, and the third chase fills it up.
CONST WAVE_CLOCK_SECONDS = 65534 / SECOND
CONST LONG_CHASE = WAVE_CLOCK_SECONDS - 59, LONGER_CHASE = WAVE_CLOCK_SECONDS - 55

Speeds:
'    from  Pac-Man      ghosts               Elroy       (percent)
'    level      fright       fright tunnel   1    2
DATA 1,    80,  90,     75,  50,    40,      80,  85
DATA 2,    90,  95,     85,  55,    45,      90,  95
DATA 5,    100, 100,    95,  60,    50,      100, 105
DATA 21,   90,  90,     95,  45,    50,      100, 105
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
DATA 1,    7, 20,   7, 20,   5, 20,             5,         ENDLESS
DATA 2,    7, 20,   7, 20,   5, LONG_CHASE,     ONE_FRAME, ENDLESS
DATA 5,    5, 20,   5, 20,   5, LONGER_CHASE,   ONE_FRAME, ENDLESS
DATA END_OF_TABLE

SUB LoadDifficulty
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
END SUB

' The intermission that follows a level.
FUNCTION SceneAfter(number)
  SELECT CASE number
    CASE 2: RETURN 1
    CASE 5: RETURN 2
    CASE 9, 13, 17: RETURN 3
  END SELECT
  RETURN NO_SCENE
END FUNCTION
