' Bricks: a whole arcade game, with lives, levels and a kept high score
' Left and right move the bat, and Space or a tap serves. The bat's ends send the ball wide.

CONST COLUMNS = 13, ROWS = 6, BRICK_WIDTH = 24, BRICK_HEIGHT = 10
CONST LEFT_WALL = 4, RIGHT_WALL = LEFT_WALL + COLUMNS * BRICK_WIDTH, CEILING = 14
CONST FIRST_ROW_Y = 36, BAT_Y = 186, BAT_REACH = 18, BAT_SPEED = 4
CONST ROW_COLOURS$ = "A87D34"
CONST ENTER_KEY = 13, SPACE_KEY = 32

ENUM Sprites
  BALL, BAT_LEFT, BAT_RIGHT
END ENUM

DIM standing(COLUMNS - 1, ROWS - 1), bricksLeft
DIM batX = 160, ballX, ballY, dx, dy, speed  ' positions are centres
DIM score, lives, level, shownStatus$

SetUp
DO
  score = 0: lives = 3: level = 1
  BuildWall
  Serve "B R I C K S"
  NEWGAME  ' this one can set a record, even if the last was rewound
  DO
    MoveBat
    MoveBall
    IF bricksLeft = 0 THEN
      INC level
      BuildWall
      Serve "Level" + STR$(level)
    ELSEIF ballY > 204 THEN
      DEC lives
      SOUND 36, 30
      IF lives = 0 THEN EXIT DO
      Serve "Missed!"
    END IF
    ShowScore
    VSYNC
  LOOP
  ShowScore
  Announce "G A M E   O V E R", ""
  FOR frame = 1 TO 150: VSYNC: NEXT
LOOP

SUB SetUp
  MODE 2: PALETTE 0, 12, 12, 32: COLOR 1, 0, 0: CLS
  GCOLOR 12: FILL 0, CEILING - 4, 319, 199
  GCOLOR 0: FILL LEFT_WALL, CEILING, RIGHT_WALL - 1, 199
  LoadShapes
  SPRITESHAPE BAT_RIGHT, BAT_LEFT: SPRITE BAT_RIGHT, FLIPX, ON
  FOR n = BALL TO BAT_RIGHT: SPRITE n, ON: NEXT
END SUB

SUB BuildWall
  FOR row = 0 TO ROWS - 1
    FOR column = 0 TO COLUMNS - 1
      standing(column, row) = 1
      DrawBrick column, row, VAL("$" + MID$(ROW_COLOURS$, row + 1, 1))
    NEXT
  NEXT
  bricksLeft = COLUMNS * ROWS
END SUB

SUB DrawBrick(column, row, colour)
  DIM x = LEFT_WALL + column * BRICK_WIDTH, y = FIRST_ROW_Y + row * BRICK_HEIGHT
  GCOLOR colour: FILL x + 1, y + 1, x + BRICK_WIDTH - 2, y + BRICK_HEIGHT - 2
  IF colour THEN GCOLOR 1: LINE x + 2, y + 2, x + 6, y + 2
END SUB

' Carries the ball on the bat until Space or Enter. A tap types Enter.
SUB Serve(headline$)
  DIM key
  Announce headline$, "Arrows move, Space or a tap serves"
  DO: GET key: LOOP WHILE key  ' forget keys pressed during play
  DO
    MoveBat
    PlaceBall batX, BAT_Y - 2
    ShowScore
    VSYNC
    DO: GET key: LOOP UNTIL key = 0 OR key = SPACE_KEY OR key = ENTER_KEY
  LOOP UNTIL key
  Announce "", ""
  speed = MIN(1.6 + level * .3, 3)
  Aim RND(1) - .5
END SUB

SUB MoveBat
  DIM buttons = PAD(0)
  IF buttons AND 2 THEN batX = MAX(batX - BAT_SPEED, LEFT_WALL + 16)
  IF buttons AND 8 THEN batX = MIN(batX + BAT_SPEED, RIGHT_WALL - 16)
  SPRITE BAT_LEFT, batX - 16, BAT_Y
  SPRITE BAT_RIGHT, batX, BAT_Y
END SUB

' Each axis is tried alone, which tells a brick's side from its face.
SUB MoveBall
  IF Bounces(ballX + dx, ballY) THEN dx = -dx ELSE PlaceBall ballX + dx, ballY
  IF Bounces(ballX, ballY + dy) THEN dy = -dy ELSE PlaceBall ballX, ballY + dy
  IF dy > 0 AND ABS(ballY - BAT_Y) <= 3 AND ABS(ballX - batX) <= BAT_REACH THEN
    speed = MIN(speed + .03, 4)
    Aim (ballX - batX) / BAT_REACH
    SOUND 55, 4
  END IF
END SUB

SUB PlaceBall(x, y)
  ballX = x: ballY = y
  SPRITE BALL, x - 2, y - 2
END SUB

' Sends the ball up, at an angle in radians from the vertical.
SUB Aim(angle)
  dx = speed * SIN(angle): dy = -speed * COS(angle)
END SUB

' True if there is a wall or a brick at x, y. A brick breaks.
FUNCTION Bounces(x, y)
  IF x < LEFT_WALL + 2 OR x > RIGHT_WALL - 2 OR y < CEILING + 2 THEN RETURN -1
  DIM column = INT((x - LEFT_WALL) / BRICK_WIDTH), row = INT((y - FIRST_ROW_Y) / BRICK_HEIGHT)
  IF row < 0 OR row >= ROWS THEN RETURN 0
  IF standing(column, row) = 0 THEN RETURN 0
  standing(column, row) = 0
  DEC bricksLeft
  DrawBrick column, row, 0
  score = score + 10 * (ROWS - row)
  STOREMAX "best", score
  SOUND 84 - row * 2, 4
  RETURN -1
END FUNCTION

SUB ShowScore
  DIM status$ = "SCORE"
  IF score > 0 AND NOT GAMECOUNTS() THEN status$ = "UNRANKED"
  status$ = status$ + STR$(score) + "      BEST" + STR$(RECALL("best")) + _
    "      LEVEL" + STR$(level) + "      BALLS" + STR$(lives)
  IF status$ <> shownStatus$ THEN Centre 0, status$
  shownStatus$ = status$
END SUB

SUB Announce(headline$, advice$)
  COLOR 7: Centre 15, headline$
  COLOR 1: Centre 17, advice$
END SUB

SUB Centre(row, text$)
  LOCATE 0, row: PRINT SPC(79);
  LOCATE 40 - LEN(text$) \ 2, row: PRINT text$
END SUB

SUB LoadShapes
  DIM row$
  RESTORE Shapes
  FOR row = 0 TO 3: READ row$: SPRITEDATA BALL, row, row$: NEXT
  FOR row = 0 TO 4: READ row$: SPRITEDATA BAT_LEFT, row, row$: NEXT
END SUB

' paint sprites
'   frames: 1
'   reload: LoadShapes
Shapes:
' The ball
DATA "0110000000000000"
DATA "1111000000000000"
DATA "111F000000000000"
DATA "0FF0000000000000"

' Half of the bat
DATA "0AAA111111111111"
DATA "AAAAEEEEEEEEEEEE"
DATA "AAAAEEEEEEEEEEEE"
DATA "AAAAEEEEEEEEEEEE"
DATA "0222666666666666"
