' Fills in `rules` for a level. In each table, a row holds from its level until the next row's.
' The game supplies the table of Waves, and the speeds and fright in LoadDifficulty.

CONST FIRST_FRUIT_DOTS = 70, SECOND_FRUIT_DOTS = 170

Releases:
'    from  dots to wait for                idle
'    level Pinky Inky  Clyde fifth sixth   seconds
DATA 1,    0,    30,   60,   30,   30,     4
DATA 2,    0,    0,    50,   25,   25,     4
DATA 3,    0,    0,    0,    20,   20,     4
DATA 5,    0,    0,    0,    10,   10,     3
DATA END_OF_TABLE

Prizes:
'    from  fruit points
DATA 1,    0,    100
DATA 2,    1,    300
DATA 3,    2,    500
DATA 5,    3,    700
DATA 7,    4,    1000
DATA 9,    5,    2000
DATA 11,   6,    3000
DATA 13,   7,    5000
DATA END_OF_TABLE

' Each table is read row by row, up to the last that this level has reached.
SUB LoadLevel
  DIM kind
  LoadDifficulty

  RESTORE Waves
  DO WHILE HasRowFor(level)
    FOR i = 0 TO LAST_WAVE
      rules.waveFrames(i) = ReadFrames
    NEXT
  LOOP

  RESTORE Releases
  DO WHILE HasRowFor(level)
    FOR who = PINKY TO SIXTH
      READ rules.dotLimit(who)
    NEXT
    rules.idleFrames = ReadFrames
  LOOP

  RESTORE Prizes
  DO WHILE HasRowFor(level)
    READ kind, rules.fruitPoints
  LOOP
  FitRulesToMaze
END SUB

SUB FitRulesToMaze
  rules.fruitDots(1) = MAX(1, Scaled(FIRST_FRUIT_DOTS))
  rules.fruitDots(2) = Scaled(SECOND_FRUIT_DOTS)
  rules.elroyDots(1) = Scaled(rules.elroyDots(1))
  rules.elroyDots(2) = Scaled(rules.elroyDots(2))
  FOR who = PINKY TO SIXTH
    rules.dotLimit(who) = Scaled(rules.dotLimit(who))
  NEXT
END SUB

FUNCTION HasRowFor(number)
  DIM fromLevel
  READ fromLevel
  RETURN fromLevel <= number
END FUNCTION

FUNCTION ReadFrames
  DIM seconds
  READ seconds
  RETURN FramesIn(seconds)
END FUNCTION

FUNCTION FramesIn(seconds)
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
