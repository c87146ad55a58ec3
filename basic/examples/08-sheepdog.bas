' Sheepdog: a dog herds by itself, and its probes show the debugger how
' The arrows take over the dog. Comments that start with @ are the probes.

CONST TILE = 16, TOP = 24, COLUMNS = 20, ROWS = 11
CONST PEN_X = 17, PEN_TOP = 4, PEN_BOTTOM = 6
CONST DOG = 0, FLOCK = 3, SHY_RADIUS = 2
CONST DAY = 60 * 60, PATIENCE = 3 * 60  ' frames

ENUM Direction
  UP, LEFT, DOWN, RIGHT, STILL
END ENUM
ENUM Mood
  GRAZING, FLEEING, PENNED, HERDING, OBEYING
END ENUM
ENUM Barrier
  WALL, BEHIND, CLEAR
END ENUM

TYPE Point
  x, y
END TYPE
' A choice of exit, kept as it was made so that the debugger can show it.
TYPE Choice
  tile AS Point, target AS Point
  heading AS Direction, chosen AS Direction, count
  barred(RIGHT) AS Barrier, distance(RIGHT)
END TYPE
TYPE Animal
  tile AS Point, target AS Point
  heading AS Direction, mood AS Mood
  toGo  ' pixels short of the tile
  last AS Choice
END TYPE

DIM herd(FLOCK) AS Animal  ' the dog, then the sheep
DIM stepX(STILL), stepY(STILL)
DIM stray, inPen, clock, flocksHome, idle = PATIENCE

' @names directions: up, left, down, right
' @names moods: grazing, fleeing, penned, herding, obeying
' @names barriers: wall, reverse
' @value flocksHome: flocksHome
' @board
' @  columns: COLUMNS
' @  rows: ROWS
' @  tile: TILE
' @  left: 0
' @  top: TOP
' @  zones.pen: PEN_X, PEN_TOP, COLUMNS - PEN_X, PEN_BOTTOM - PEN_TOP + 1
' @actor dog, dolly, molly, polly
' @  pos: PixelX(herd(#)) + TILE / 2, PixelY(herd(#)) + TILE / 2
' @  tile: herd(#).tile.x, herd(#).tile.y
' @  dir: herd(#).heading AS directions
' @  state: herd(#).mood AS moods
' @  colour: VAL("$" + MID$("813A", # + 1, 1))
' @  rule: Rule$(#)
' @  code: "SUB GuideSheep" IF # <> DOG
' @  target: herd(#).target.x, herd(#).target.y
' @  circles.shyness: herd(#).tile.x, herd(#).tile.y, SHY_RADIUS IF # = DOG
' @  lines.drive: herd(stray).tile.x, herd(stray).tile.y, PEN_X, PEN_TOP + 1 IF # = DOG
' @  decision: IF herd(#).last.count > 0 ELSE NULL
' @  decision.count: herd(#).last.count
' @  decision.tile: herd(#).last.tile.x, herd(#).last.tile.y
' @  decision.target: herd(#).last.target.x, herd(#).last.target.y
' @  decision.heading: herd(#).last.heading AS directions
' @  decision.chosen: herd(#).last.chosen AS directions
' @  decision.exits.up: herd(#).last.distance(UP) IF herd(#).last.barred(UP) = CLEAR
' @  decision.exits.left: herd(#).last.distance(LEFT) IF herd(#).last.barred(LEFT) = CLEAR
' @  decision.exits.down: herd(#).last.distance(DOWN) IF herd(#).last.barred(DOWN) = CLEAR
' @  decision.exits.right: herd(#).last.distance(RIGHT) IF herd(#).last.barred(RIGHT) = CLEAR
' @  decision.barred.up: herd(#).last.barred(UP) AS barriers IF herd(#).last.barred(UP) < CLEAR
' @  decision.barred.left: herd(#).last.barred(LEFT) AS barriers IF herd(#).last.barred(LEFT) < CLEAR
' @  decision.barred.down: herd(#).last.barred(DOWN) AS barriers IF herd(#).last.barred(DOWN) < CLEAR
' @  decision.barred.right: herd(#).last.barred(RIGHT) AS barriers IF herd(#).last.barred(RIGHT) < CLEAR
' @actor dog
' @  code: "SUB GuideDog"
' @timer daylight
' @  label: "Daylight"
' @  value: clock
' @  limit: DAY
' @  active: inPen < FLOCK
' @counter penned
' @  label: "Sheep in the pen"
' @  value: inPen
' @  limit: FLOCK

stepY(UP) = -1: stepX(LEFT) = -1: stepY(DOWN) = 1: stepX(RIGHT) = 1
DrawFarm
DO
  LetOut
  DO
    INC clock
    IF PAD(0) AND 15 THEN idle = 0 ELSE idle = MIN(idle + 1, PATIENCE)
    FOR n = DOG TO FLOCK: Walk n: NEXT
    LOCATE 2, 1
    PRINT "Penned"; inPen; " of"; FLOCK; "    Sunset in"; (DAY - clock) \ 60; " "
    VSYNC
  LOOP UNTIL inPen = FLOCK OR clock = DAY
  IF inPen = FLOCK THEN INC flocksHome: MUSIC 1, "T200 O5 L8 C E G E G >C4": MUSIC PLAY
  FOR frame = 1 TO 90: VSYNC: NEXT
LOOP

SUB LetOut
  FOR n = DOG TO FLOCK
    herd(n).tile.x = 1 + n * 3: herd(n).tile.y = 1 + INT(RND(1) * (ROWS - 2))
    herd(n).heading = STILL: herd(n).mood = GRAZING: herd(n).toGo = 0
  NEXT
  inPen = 0: clock = 0: stray = FLOCK
END SUB

' An animal thinks only on reaching a tile. The dog is twice as fast.
SUB Walk(n)
  IF herd(n).toGo = 0 THEN
    IF n = DOG THEN GuideDog herd(n) ELSE GuideSheep herd(n), n
    herd(n).tile.x = herd(n).tile.x + stepX(herd(n).heading)
    herd(n).tile.y = herd(n).tile.y + stepY(herd(n).heading)
    herd(n).toGo = TILE
  END IF
  herd(n).toGo = herd(n).toGo - 1 + (n = DOG)
  IF herd(n).heading = LEFT THEN SPRITE n, FLIPX, ON
  IF herd(n).heading = RIGHT THEN SPRITE n, FLIPX, OFF
  DIM hop = herd(n).heading <> STILL AND (herd(n).toGo AND 4) > 0
  SPRITE n, PixelX(herd(n)), PixelY(herd(n)) + hop
END SUB

FUNCTION Rule$(n)
  IF n = DOG THEN RETURN "Runs to the far side of a stray sheep from the pen."
  RETURN "Grazes, but runs straight away from a dog that comes close."
END FUNCTION

SUB GuideDog(a AS Animal)
  IF herd(stray).mood = PENNED THEN stray = MAX(stray - 1, 1)
  a.target = herd(stray).tile
  IF idle < PATIENCE THEN
    a.mood = OBEYING: a.heading = STILL
    FOR way = UP TO RIGHT
      IF (PAD(0) AND 1 << way) > 0 AND IsOpen(a, way) THEN a.heading = way
    NEXT
    EXIT SUB
  END IF
  ' First drive the sheep level with the gate, and then through it.
  SELECT CASE a.target.y
    CASE IS < PEN_TOP: DEC a.target.y
    CASE IS > PEN_BOTTOM: INC a.target.y
    CASE ELSE: DEC a.target.x
  END SELECT
  a.mood = HERDING
  IF Distance(a.tile, a.target, STILL) = 0 THEN a.heading = STILL ELSE Choose a
END SUB

SUB GuideSheep(a AS Animal, n)
  IF a.tile.x >= PEN_X THEN
    IF a.mood <> PENNED THEN a.mood = PENNED: INC inPen: SOUND 72 + inPen * 2, 10
    a.target.x = COLUMNS - 2: a.target.y = PEN_TOP + n - 1
  ELSEIF Distance(a.tile, herd(DOG).tile, STILL) <= SHY_RADIUS ^ 2 THEN
    a.mood = FLEEING
    a.target.x = 3 * a.tile.x - 2 * herd(DOG).tile.x
    a.target.y = 3 * a.tile.y - 2 * herd(DOG).tile.y
  ELSE
    a.mood = GRAZING: a.target = a.tile
    IF RND(1) < .15 THEN a.target.x = RND(1) * PEN_X \ 1: a.target.y = RND(1) * ROWS \ 1
  END IF
  IF Distance(a.tile, a.target, STILL) = 0 THEN a.heading = STILL ELSE Choose a
END SUB

' Takes the exit nearest the target. A running animal cannot turn straight back.
SUB Choose(a AS Animal)
  DIM best = 1E9
  a.last.tile = a.tile: a.last.target = a.target
  a.last.heading = a.heading: a.last.chosen = STILL
  INC a.last.count
  FOR way = UP TO RIGHT
    a.last.distance(way) = Distance(a.tile, a.target, way)
    IF NOT IsOpen(a, way) THEN
      a.last.barred(way) = WALL
    ELSEIF way = (a.heading XOR 2) THEN
      a.last.barred(way) = BEHIND
    ELSE
      a.last.barred(way) = CLEAR
      IF a.last.distance(way) < best THEN best = a.last.distance(way): a.last.chosen = way
    END IF
  NEXT
  a.heading = a.last.chosen
END SUB

' Sheep keep a tile clear of the field's edge, so the dog can always get behind them.
FUNCTION IsOpen(a AS Animal, way)
  DIM x = a.tile.x + stepX(way), y = a.tile.y + stepY(way)
  IF a.mood >= HERDING THEN RETURN x >= 0 AND x < PEN_X AND y >= 0 AND y < ROWS
  IF x >= PEN_X - 1 THEN RETURN x < COLUMNS AND y >= PEN_TOP AND y <= PEN_BOTTOM
  RETURN x >= 1 AND y >= 1 AND y < ROWS - 1
END FUNCTION

' The squared distance to the target, after one step from a tile.
FUNCTION Distance(from AS Point, target AS Point, way)
  RETURN (from.x + stepX(way) - target.x) ^ 2 + (from.y + stepY(way) - target.y) ^ 2
END FUNCTION

FUNCTION PixelX(a AS Animal)
  RETURN a.tile.x * TILE - stepX(a.heading) * a.toGo
END FUNCTION

FUNCTION PixelY(a AS Animal)
  RETURN TOP + a.tile.y * TILE - stepY(a.heading) * a.toGo
END FUNCTION

SUB DrawFarm
  CONST GRASS = 5, TUFT = 13, TREE = 6, STRAW = 7, FENCE = 9
  CONST PEN_LEFT = PEN_X * TILE, PEN_Y0 = TOP + PEN_TOP * TILE, PEN_Y1 = TOP + (PEN_BOTTOM + 1) * TILE
  MODE 2: COLOR 1, 0, 0: CLS
  PALETTE GRASS, 64, 140, 64: PALETTE TUFT, 104, 176, 80
  PALETTE TREE, 24, 88, 48: PALETTE STRAW, 200, 172, 92
  LOCATE 52, 1: PRINT "The arrows steer the dog"
  GCOLOR GRASS: FILL 0, TOP, 319, 199
  GCOLOR TUFT
  FOR i = 1 TO 90
    DIM x = 1 + RND(1) * 318, y = TOP + 2 + RND(1) * 174
    PLOT x, y: PLOT x - 1, y - 1: PLOT x + 1, y - 1
  NEXT
  FOR i = 0 TO 11
    DIM x = PEN_LEFT + 12 + (i AND 1) * 24, y = TOP + 11 + (i \ 2) * 20 - (i > 5) * 53
    GCOLOR TREE: FOR r = 0 TO 10: CIRCLE x, y, r, 10: CIRCLE x, y, 10, r: NEXT
    GCOLOR GRASS: CIRCLE x - 3, y - 3, 2
  NEXT
  GCOLOR FENCE: FILL PEN_LEFT, PEN_Y0 - 2, 319, PEN_Y1 + 1
  GCOLOR STRAW: FILL PEN_LEFT, PEN_Y0, 317, PEN_Y1 - 1
  LoadShapes
  FOR n = DOG TO FLOCK: SPRITESHAPE n, SGN(n): SPRITE n, ON: NEXT
END SUB

SUB LoadShapes
  DIM row$
  RESTORE Animals
  FOR shape = 0 TO 1
    FOR row = 3 TO 14: READ row$: SPRITEDATA shape, row, row$: NEXT
  NEXT
END SUB

' paint sprites
'   frames: 1
'   reload: LoadShapes
Animals:
' The dog
DATA "0000000000900900"
DATA "1000000000999900"
DATA "1800000000881B00"
DATA "088000000088111B"
DATA "0088888888881110"
DATA "008888888811AA00"
DATA "0088888888110000"
DATA "0088811188110000"
DATA "0088000008800000"
DATA "0080800008080000"
DATA "0010100001010000"
DATA "0000000000000000"
' A sheep
DATA "0000110110000000"
DATA "0011111111101100"
DATA "01111111111B11B0"
DATA "111111F1111BBBB0"
DATA "111F11111111B1BB"
DATA "011111111F11BBBB"
DATA "11111F1111111BB0"
DATA "1F11111111110000"
DATA "0FF1FF11FFF00000"
DATA "000FF0FFF0000000"
DATA "000B0000B0000000"
DATA "000B0000B0000000"
