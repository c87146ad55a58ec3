' Acorn Hop: a platformer that scrolls
' The arrows run, and A or up jumps. Gather acorns, bounce on beetles, and reach the flag.

CONST PAD_UP = 1, PAD_LEFT = 2, PAD_DOWN = 4, PAD_RIGHT = 8, PAD_A = 16, PAD_START = 64

CONST CELL = 16, LETTERS$ = ".=#-o^!F|*cSb"   ' in the order of the tiles
ENUM Tiles
  SKY, GRASS, EARTH, BRANCH, ACORN, THORNS, SIGNPOST, FLAG, POLE, BUSH, CLOUD
  START_MARK, BEETLE_MARK
END ENUM

DIM buttons, buttonsBefore
DIM columns, rows   ' the size of the map

' Speeds are in pixels a frame.
CONST TOP_SPEED = 2, GRIP = .25, GRAVITY = .25, FASTEST_FALL = 5
CONST JUMP_SPEED = 5.25, HOP_SPEED = 2, JUMP_BUTTONS = PAD_A + PAD_UP
CONST GRACE = 6   ' the frames by which a jump may be early or late
CONST HALF_WIDTH = 4, HEIGHT = 13
ENUM Shapes
  STANDING, STRIDING, STEPPING, JUMPING, CRAWLING
END ENUM
TYPE Body
  x, y   ' the point between its feet, in pixels of the map
  dx, dy, facing
END TYPE
DIM hero AS Body, home AS Body, cameraY
CONST MOST_BEETLES = 15, BEETLE_SPEED = .5   ' each has a sprite of its own
DIM beetles(1 TO MOST_BEETLES) AS Body, beetleCount
DIM footing, jumpWish   ' each counts down from GRACE

ENUM Phases
  RUNNING, HURT, WON, LOST
END ENUM
DIM phase, phaseFrames, gameFrames, score, lives
' @value won: phase = WON
' @value score: score
' @value lives: lives
' @value x: hero.x
' @value y: hero.y

SetUp
DO
  buttonsBefore = buttons: buttons = PAD(0) OR FingerButtons
  Update
  Draw
  VSYNC   ' waits for the next frame, of which there are 60 a second
LOOP

' A finger runs toward its half of the picture, and jumps in the upper half.
FUNCTION FingerButtons
  IF NOT POINTERDOWN() THEN RETURN 0
  DIM jump = PAD_A AND POINTERY() < 100
  IF POINTERX() < 160 THEN RETURN PAD_LEFT + jump ELSE RETURN PAD_RIGHT + jump
END FUNCTION

SUB SetUp
  MODE 4: COLOR 1, 14, 0: CLS: OVERLAY ON
  LoadColours
  LoadTiles
  LoadHero
  LoadBeetle
  LoadInstruments
  StartGame
END SUB

SUB StartGame
  NEWGAME
  PlayTune
  score = 0: lives = 3: gameFrames = 0
  Enter RUNNING
  LoadLevel
  GoHome
END SUB

SUB LoadLevel
  LoadMap
  FindStart
  FindBeetles
END SUB

SUB Update
  INC phaseFrames
  SELECT CASE phase
    CASE RUNNING
      INC gameFrames
      Walk
      Jump
      Fall
      TouchTiles
      FOR i = 1 TO beetleCount: MoveBeetle beetles(i): NEXT
      IF phase = WON THEN PlayFanfare
    CASE HURT
      Tumble hero
      IF phaseFrames = 60 THEN TryAgain
      IF phase = LOST THEN MUSIC STOP
    CASE WON, LOST
      IF phase = WON THEN hero.dx = 0: Fall
      IF phaseFrames > 30 AND Pressed(PAD_A + PAD_START) THEN StartGame
  END SELECT
END SUB

SUB Draw
  cameraY += (hero.y - 24 - cameraY) / 12   ' it lags, so that a jump does not jerk the picture
  LookAt hero.x, cameraY
  DrawHero
  DrawText
  DrawBeetles
END SUB

' 1 while any of those buttons is down, and otherwise 0.
FUNCTION Held(wanted)
  RETURN SGN(buttons AND wanted)
END FUNCTION

' The same, but only in the frame in which it goes down.
FUNCTION Pressed(wanted)
  RETURN SGN(buttons AND wanted AND NOT buttonsBefore)
END FUNCTION

FUNCTION Clamp(value, low, high)
  RETURN MAX(low, MIN(value, high))
END FUNCTION

SUB LoadColours
  PALETTE 2, 224, 56, 64: PALETTE 4, 120, 64, 150: PALETTE 5, 56, 160, 72
  PALETTE 7, 255, 214, 80: PALETTE 8, 232, 128, 48: PALETTE 9, 134, 78, 48
  PALETTE 11, 50, 36, 48: PALETTE 13, 150, 224, 96: PALETTE 14, 104, 176, 240
  PALETTE 15, 204, 224, 244
END SUB

SUB LoadTiles
  DIM pixels$
  TILESIZE CELL
  RESTORE Scenery
  FOR tile = GRASS TO CLOUD
    FOR row = 0 TO CELL - 1: READ pixels$: TILEDATA tile, row, pixels$: NEXT
  NEXT
END SUB

' The map is measured first, so that the painter can change its size.
SUB LoadMap
  DIM cells$
  columns = 0: rows = 0
  RESTORE Level
  DO
    READ cells$
    IF cells$ = "" THEN EXIT DO
    columns = MAX(columns, LEN(cells$)): INC rows
  LOOP
  MAPSIZE MAX(columns, 20), MAX(rows, 13)   ' a map smaller than the screen would repeat
  RESTORE Level
  FOR row = 0 TO rows - 1: READ cells$: MAPROW row, cells$, LETTERS$: NEXT
END SUB

' Centres the camera on that pixel of the map, as far as the map's edges allow.
SUB LookAt(x, y)
  TSCROLL Clamp(x - 160, 0, columns * CELL - 320), Clamp(y - 100, 0, rows * CELL - 200)
END SUB

SUB Walk
  DIM way = Held(PAD_RIGHT) - Held(PAD_LEFT)
  IF way <> 0 THEN hero.facing = way
  hero.dx += Clamp(way * TOP_SPEED - hero.dx, -GRIP, GRIP)
  DIM side = hero.x + hero.dx + SGN(hero.dx) * HALF_WIDTH
  IF IsWall(side, hero.y - .01) OR IsWall(side, hero.y - HEIGHT) THEN hero.dx = 0
  hero.x += hero.dx
END SUB

SUB Jump
  IF Pressed(JUMP_BUTTONS) THEN jumpWish = GRACE ELSE jumpWish = MAX(0, jumpWish - 1)
  IF jumpWish > 0 AND footing > 0 THEN
    hero.dy = -JUMP_SPEED: jumpWish = 0: footing = 0
    SOUND 67, 4, 2
  END IF
  IF Held(JUMP_BUTTONS) = 0 THEN hero.dy = MAX(hero.dy, -HOP_SPEED)
END SUB

' Feet land only as they cross the top of a cell, so a jump can pass up through a branch.
SUB Fall
  hero.dy = MIN(hero.dy + GRAVITY, FASTEST_FALL)
  footing = MAX(0, footing - 1)
  DIM left = hero.x - HALF_WIDTH, right = hero.x + HALF_WIDTH
  DIM feet = hero.y + hero.dy, top = INT(feet / CELL) * CELL
  IF hero.dy > 0 AND hero.y <= top AND (IsFloor(left, feet) OR IsFloor(right, feet)) THEN
    hero.y = top: hero.dy = 0: footing = GRACE
  ELSEIF hero.dy < 0 AND (IsWall(left, feet - HEIGHT) OR IsWall(right, feet - HEIGHT)) THEN
    hero.dy = 0
  ELSE
    hero.y = feet
  END IF
END SUB

FUNCTION IsWall(x, y)
  RETURN x < 0 OR x >= columns * CELL OR TILEAT(x, y) = GRASS OR TILEAT(x, y) = EARTH
END FUNCTION

FUNCTION IsFloor(x, y)
  RETURN IsWall(x, y) OR TILEAT(x, y) = BRANCH
END FUNCTION

SUB FindStart
  FOR row = 0 TO rows - 1
    FOR column = 0 TO columns - 1
      IF TPEEK(0, column, row) = START_MARK THEN Place home, column, row
    NEXT
  NEXT
END SUB

SUB Place(who AS Body, column, row)
  who.x = (column + .5) * CELL: who.y = (row + 1) * CELL
  who.dx = 0: who.dy = 0: who.facing = 1
END SUB

SUB GoHome
  hero = home: cameraY = hero.y: footing = 0: jumpWish = 0
END SUB

SUB DrawHero
  DIM shape = STANDING
  IF hero.dx <> 0 THEN shape = STRIDING + (hero.x \ 10) MOD 2
  IF footing < GRACE THEN shape = JUMPING
  Show 0, hero, shape
END SUB

' Sprites do not move with the camera, so its place is taken from theirs.
SUB Show(number, who AS Body, shape)
  SPRITESHAPE number, shape
  IF who.facing < 0 THEN SPRITE number, FLIPX, ON ELSE SPRITE number, FLIPX, OFF
  SPRITE number, INT(who.x) - 8 - TSCROLLX, INT(who.y) - 16 - TSCROLLY
  SPRITE number, ON
END SUB

SUB LoadHero
  RESTORE Squirrel
  ReadShapes STANDING, JUMPING
END SUB

SUB ReadShapes(first, last)
  DIM pixels$
  FOR shape = first TO last
    FOR row = 0 TO 15: READ pixels$: SPRITEDATA shape, row, pixels$: NEXT
  NEXT
END SUB

SUB Enter(newPhase)
  phase = newPhase: phaseFrames = 0
END SUB

SUB TouchTiles
  DIM column = INT(hero.x / CELL), row = INT((hero.y - HEIGHT / 2) / CELL)
  SELECT CASE TPEEK(0, column, row)
    CASE THORNS
      IF hero.y > (row + .75) * CELL THEN GetHurt   ' they fill only the bottom of their cell
    CASE SIGNPOST
      IF INT(home.x / CELL) <> column THEN SOUND 79, 16, 3
      Place home, column, row
    CASE FLAG, POLE
      Earn 100 * lives + 5 * MAX(0, 90 - gameFrames \ 60)
      Enter WON
  END SELECT
  FOR side = -HALF_WIDTH TO HALF_WIDTH STEP 2 * HALF_WIDTH
    TakeAcorn hero.x + side, hero.y - 1
    TakeAcorn hero.x + side, hero.y - HEIGHT
  NEXT
  IF hero.y > (rows + 1) * CELL THEN GetHurt
END SUB

SUB TakeAcorn(x, y)
  IF TILEAT(x, y) <> ACORN THEN EXIT SUB
  TPUT 0, x \ CELL, y \ CELL, SKY
  Earn 10
  SOUND 88, 5, 3
END SUB

SUB Earn(points)
  score += points
  STOREMAX "best", score
END SUB

SUB GetHurt
  IF phase <> RUNNING THEN EXIT SUB
  DEC lives
  hero.dy = -4: footing = 0
  SOUND 45, 20, 4
  Enter HURT
END SUB

' Falls through everything, and out of the map.
SUB Tumble(who AS Body)
  who.dy += GRAVITY
  who.y = MIN(who.y + who.dy, (rows + 13) * CELL)
END SUB

SUB TryAgain
  IF lives = 0 THEN Enter LOST: EXIT SUB
  GoHome
  Enter RUNNING
END SUB

SUB DrawText
  GCLS
  Write 56, 4, 1, "SCORE" + STR$(score)
  Write 160, 4, 1, "BEST" + STR$(RECALL("best"))
  Write 276, 4, 1, "LIVES" + STR$(lives)
  IF phase = WON THEN Write 160, 56, 2, "HOME AT LAST!"
  IF phase = LOST THEN Write 160, 56, 2, "GAME OVER"
  IF phase >= WON THEN
    Write 160, 84, 1, "JUMP TO PLAY AGAIN"
  ELSEIF gameFrames < 180 THEN
    Write 160, 32, 2, "ACORN HOP"
    Write 160, 56, 1, "JUMP WITH " + KEYNAME$("a") + " OR A"
  END IF
END SUB

' Centred on x, with a shadow so that it can be read against a cloud.
SUB Write(x, y, scale, text$)
  DIM left = x - 4 * scale * LEN(text$)
  GCOLOR 11: GTEXT left + 1, y + 1, 0, scale, text$
  GCOLOR 1: GTEXT left, y, 0, scale, text$
END SUB

SUB FindBeetles
  beetleCount = 0
  FOR row = 0 TO rows - 1
    FOR column = 0 TO columns - 1
      IF TPEEK(0, column, row) <> BEETLE_MARK THEN CONTINUE
      IF beetleCount = MOST_BEETLES THEN REFUSE "That is a beetle too many.", rows - row, column + 1
      INC beetleCount
      Place beetles(beetleCount), column, row
      beetles(beetleCount).dx = BEETLE_SPEED
    NEXT
  NEXT
END SUB

' A beetle with no speed has been bounced on.
SUB MoveBeetle(beetle AS Body)
  IF beetle.dx = 0 THEN Tumble beetle: EXIT SUB
  DIM nose = beetle.x + 8 * beetle.facing
  DIM isBlocked = IsWall(nose, beetle.y - 1) OR TILEAT(nose, beetle.y - 1) = THORNS
  IF isBlocked OR NOT IsFloor(nose, beetle.y) THEN beetle.facing = -beetle.facing
  beetle.x += beetle.dx * beetle.facing

  IF phase <> RUNNING OR ABS(hero.x - beetle.x) > 10 OR ABS(hero.y - beetle.y) > 10 THEN EXIT SUB
  IF hero.dy > 0 THEN
    beetle.dx = 0: hero.dy = -JUMP_SPEED
    Earn 50
    SOUND 60, 6, 4
  ELSE
    GetHurt
  END IF
END SUB

SUB DrawBeetles
  FOR i = 1 TO MOST_BEETLES
    IF i > beetleCount THEN SPRITE i, OFF: CONTINUE
    Show i, beetles(i), CRAWLING + (beetles(i).x \ 4) MOD 2
    IF beetles(i).dx = 0 THEN SPRITE i, FLIPY, ON ELSE SPRITE i, FLIPY, OFF
  NEXT
END SUB

SUB LoadBeetle
  RESTORE BeetleSteps
  ReadShapes CRAWLING, CRAWLING + 1
END SUB

SUB LoadInstruments
  CONST TRIANGLE = 16, SAWTOOTH = 32, PULSE = 64, NOISE = 128
  INSTRUMENT 0, PULSE, 0, 8, 3, 5      ' the melody
  INSTRUMENT 1, TRIANGLE, 0, 9, 8, 4   ' the bass
  INSTRUMENT 2, SAWTOOTH, 2, 5, 0, 3   ' a jump
  INSTRUMENT 3, TRIANGLE, 0, 8, 6, 8   ' an acorn or a signpost
  INSTRUMENT 4, NOISE, 0, 8, 0, 6      ' a bump
END SUB

SUB PlayTune
  MUSIC CLEAR
  MUSIC 1, "T150 I0 V8 L8 O5 E G R G A G E C | D F R F G4 R4 | E G R G A G >C< A | G E D E C4 R4"
  MUSIC 1, "F A R A >C< A F A | E G R G >C< G E G | D F A F G F E D | C4 <G4> C4 R4"
  MUSIC 2, "I1 L4 O3 C G C G | D A <G> G | C G F A | G <G> C R"
  MUSIC 2, "F >C< F >C< | C G C G | D A <G> G | C <G> C R"
  MUSIC LOOP ON
  MUSIC PLAY
END SUB

SUB PlayFanfare
  MUSIC CLEAR
  MUSIC 1, "T180 I0 V12 L8 O5 C E G >C4< G >C2"
  MUSIC 2, "I1 O3 C4. E4. C2"
  MUSIC LOOP OFF
  MUSIC PLAY
END SUB

' paint tiles
'   reload: LoadTiles
Scenery:
' Grass
DATA "DDDDDDDDDDDDDDDD"
DATA "D5DDD5DDDD5DDD5D"
DATA "5555555555555555"
DATA "5555555555555555"
DATA "5B555BB5555B555B"
DATA "B9BBB99BBBB9BBB9"
DATA "9999999999999999"
DATA "9B99999999999999"
DATA "9999999998899999"
DATA "9999999999999999"
DATA "99999B9999999999"
DATA "9999999999999B99"
DATA "9999999999999999"
DATA "9988999999999999"
DATA "9999999999999999"
DATA "999999999B999999"

' Earth
DATA "9999999999999999"
DATA "9999999999B99999"
DATA "9988999999999999"
DATA "9999999999999999"
DATA "9999999999999889"
DATA "9999999B99999999"
DATA "9999999999999999"
DATA "9B99999999999999"
DATA "9999999998899999"
DATA "9999999999999999"
DATA "99999B9999999999"
DATA "9999999999999B99"
DATA "9999999999999999"
DATA "9988999999999999"
DATA "9999999999999999"
DATA "999999999B999999"

' A branch
DATA "8888888888888888"
DATA "9989999998899999"
DATA "9999999B99999999"
DATA "BBBBBBBBBBBBBBBB"
DATA "..5D5......5D..."
DATA "...55......55..."
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"

' An acorn
DATA "................"
DATA "................"
DATA "........B......."
DATA ".......B........"
DATA ".....999999....."
DATA "....99899899...."
DATA "...9999999999..."
DATA "...BBBBBBBBBB..."
DATA "....71777778...."
DATA "....71777778...."
DATA "....77777778...."
DATA ".....777778....."
DATA "......7778......"
DATA ".......78......."
DATA "................"
DATA "................"

' Thorns
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "..1....1.....1.."
DATA "..1....1.....1.."
DATA "..F4...F4...4F.."
DATA ".4F4..4F4...4F4."
DATA ".444..444..4444."
DATA ".444B.444B.444B."
DATA "4444B4444B4444B4"
DATA "444BB444BB444BB4"

' A signpost
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA ".......99......."
DATA "..8888888888...."
DATA "..88888818888..."
DATA "..881111111888.."
DATA "..88888818888..."
DATA "..9999999999...."
DATA ".......9B......."
DATA ".......9B......."
DATA ".......9B......."
DATA ".......9B......."
DATA ".......9B......."
DATA ".......9B......."

' The flag
DATA "......77........"
DATA "......77........"
DATA "......1F222....."
DATA "......1F222222.."
DATA "......1F22722222"
DATA "......1F27772222"
DATA "......1F2272222."
DATA "......1F222222.."
DATA "......1F...22..."
DATA "......1F........"
DATA "......1F........"
DATA "......1F........"
DATA "......1F........"
DATA "......1F........"
DATA "......1F........"
DATA "......1F........"

' Its pole
DATA "......1F........"
DATA "......1F........"
DATA "......1F........"
DATA "......1F........"
DATA "......1F........"
DATA "......1F........"
DATA "......1F........"
DATA "......1F........"
DATA "......1F........"
DATA "......1F........"
DATA "......1F........"
DATA "......1F........"
DATA "......1F........"
DATA "......1F........"
DATA ".....CCCC......."
DATA "....CCCCCC......"

' A bush
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "......DDD......."
DATA "....DD555D.DD..."
DATA "...D5555555555.."
DATA "..D555A555555D5."
DATA ".D55555555A5555."
DATA ".555555555555555"
DATA "D55A555555555555"
DATA "5555555555555555"

' A cloud
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "......1111......"
DATA ".....111111....."
DATA "..11.1111111...."
DATA ".11111111111111."
DATA "1111111111111111"
DATA "1111111111111111"
DATA ".FFFFFFFFFFFFFF."
DATA "................"
DATA "................"
DATA "................"
DATA "................"

' paint map
'   size: up to 200 by 40
'   . sky: clear
'   = grass: tile 1
'   # earth: tile 2
'   - branch: tile 3
'   o acorn: tile 4
'   ^ thorns: tile 5
'   ! signpost: tile 6
'   F flag: tile 7
'   | pole: tile 8
'   * bush: tile 9
'   c cloud: tile 10
'   S start: sprite 0, one
'   b beetle: sprite 4
'   reload: LoadLevel
Level:
DATA ".........................................................................................."
DATA ".........................................................................................."
DATA "..........................................c..............c................................"
DATA "....................c............o...............c........................................"
DATA ".........c......................ooo...ooo..........................c................c....."
DATA "................................---...---...........ooo.......oo............c............."
DATA "............................................o............................................."
DATA "...........................c...............---....*...b.....o...........oo................"
DATA ".............c....................................=======..---...o.............oo.......F."
DATA "....c................c............................#######.......---.....................|*"
DATA "....................................ooo........---#######............!..^^..b.........===="
DATA "................oooo........o.....................#######............==========.....b.####"
DATA "............o...----...oo........*......!....b..o*#######....c.......##########..=====####"
DATA "......ooo.......................====...===========#######............##########..#########"
DATA "*.S......*.===.....b........^..*####...##################............##########..#########"
DATA "===========###=========..=======####...##################............##########..#########"
DATA "#######################..###########...##################............##########..#########"
DATA "#######################..###########...##################............##########..#########"
DATA ""

' paint sprites
'   reload: LoadHero
Squirrel:
' Standing
DATA "0000000000000000"
DATA "0000000009000900"
DATA "0999000008909800"
DATA "9888900008888800"
DATA "8888890088888880"
DATA "889889008881B880"
DATA "890989008881B888"
DATA "000989008888111B"
DATA "0009889008811110"
DATA "0009889888881100"
DATA "0009888888811880"
DATA "0000988888811880"
DATA "0000098888811000"
DATA "0000008888811000"
DATA "0000008888880000"
DATA "0000009990999000"

' Running, with legs apart
DATA "0000000000000000"
DATA "0000000009000900"
DATA "0999000008909800"
DATA "9888900008888800"
DATA "8888890088888880"
DATA "889889008881B880"
DATA "890989008881B888"
DATA "000989008888111B"
DATA "0009889008811110"
DATA "0009889888881100"
DATA "0009888888811880"
DATA "0000988888811880"
DATA "0000098888811000"
DATA "0000098888818800"
DATA "0000998000089900"
DATA "0000900000009000"

' Running, with legs together
DATA "0000000000000000"
DATA "0000000009000900"
DATA "0999000008909800"
DATA "9888900008888800"
DATA "8888890088888880"
DATA "889889008881B880"
DATA "890989008881B888"
DATA "000989008888111B"
DATA "0009889008811110"
DATA "0009889888881100"
DATA "0009888888811880"
DATA "0000988888811880"
DATA "0000098888811000"
DATA "0000008888810000"
DATA "0000000999900000"
DATA "0000000000000000"

' Jumping
DATA "0000000009000900"
DATA "0000000008909800"
DATA "0000000008888800"
DATA "0000000088888880"
DATA "000000008881B880"
DATA "000000008881B888"
DATA "000000008888111B"
DATA "0990000008811110"
DATA "9889000888881188"
DATA "8888908888811088"
DATA "8988898888810000"
DATA "9098888888118800"
DATA "0009988888009900"
DATA "0000099800000000"
DATA "0000990000000000"
DATA "0000000000000000"

' paint sprites
'   reload: LoadBeetle
BeetleSteps:
' One step
DATA "0000000000000000"
DATA "0000000000000000"
DATA "0000000000000000"
DATA "0000000000000000"
DATA "0000000000000000"
DATA "0000000000000000"
DATA "00000BBBBB000000"
DATA "000BB22222BB000B"
DATA "00B22A222B22B0B0"
DATA "0B22A2222222BBB0"
DATA "0B2B222B2222B11B"
DATA "B22222222B22B1BB"
DATA "B222B2222222BBBB"
DATA "0BBBBBBBBBBBBBB0"
DATA "00B000B000B00000"
DATA "0B000B000B000000"

' The other
DATA "0000000000000000"
DATA "0000000000000000"
DATA "0000000000000000"
DATA "0000000000000000"
DATA "0000000000000000"
DATA "0000000000000000"
DATA "00000BBBBB000000"
DATA "000BB22222BB000B"
DATA "00B22A222B22B0B0"
DATA "0B22A2222222BBB0"
DATA "0B2B222B2222B11B"
DATA "B22222222B22B1BB"
DATA "B222B2222222BBBB"
DATA "0BBBBBBBBBBBBBB0"
DATA "000B000B000B0000"
DATA "0000B000B000B000"
