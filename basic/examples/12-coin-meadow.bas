' Coin meadow: a map of tiles that is three screens wide
' The arrows fly the bee, and the camera follows. Collect every coin.

CONST TILE_SIZE = 16, COLUMNS = 60, ROWS = 13
CONST LETTERS$ = ".=#o()"   ' in the order of the tiles
CONST PAD_UP = 1, PAD_LEFT = 2, PAD_DOWN = 4, PAD_RIGHT = 8
CONST BEE = 0, BEE_HEIGHT = 10, SPEED = 2

ENUM Tiles
  SKY, GRASS, EARTH, COIN, CLOUD_LEFT, CLOUD_RIGHT
END ENUM

DIM beeX = 40, beeY = 98, coinsLeft   ' the bee's top left corner, in pixels of the map

SetUp
DO
  Fly
  TakeCoin
  TSCROLL MAX(0, MIN(beeX - 152, COLUMNS * TILE_SIZE - 320)), 0
  SPRITE BEE, beeX - TSCROLLX, beeY
  VSYNC
LOOP

SUB SetUp
  MODE 4: PALETTE 14, 90, 160, 240: COLOR 1, 14, 0: CLS: OVERLAY ON
  TILESIZE TILE_SIZE
  LoadTiles
  LoadMap
  LoadBee
  SPRITE BEE, ON
END SUB

SUB LoadTiles
  DIM row$
  RESTORE Scenery
  FOR tile = GRASS TO CLOUD_RIGHT
    FOR y = 0 TO TILE_SIZE - 1: READ row$: TILEDATA tile, y, row$: NEXT
  NEXT
END SUB

SUB LoadMap
  DIM row$
  RESTORE Meadow
  MAPSIZE COLUMNS, ROWS
  coinsLeft = 0
  FOR y = 0 TO ROWS - 1
    READ row$: MAPROW y, row$, LETTERS$
    FOR x = 0 TO COLUMNS - 1
      IF TPEEK(0, x, y) = COIN THEN INC coinsLeft
    NEXT
  NEXT
  ShowCoins
END SUB

SUB LoadBee
  DIM row$
  RESTORE BeePicture
  FOR y = 0 TO BEE_HEIGHT - 1: READ row$: SPRITEDATA BEE, y, row$: NEXT
END SUB

' Each axis is tried alone, so that the bee slides along a wall.
SUB Fly
  DIM dx = SPEED * (SGN(PAD(0) AND PAD_RIGHT) - SGN(PAD(0) AND PAD_LEFT))
  DIM dy = SPEED * (SGN(PAD(0) AND PAD_DOWN) - SGN(PAD(0) AND PAD_UP))
  IF dx < 0 THEN SPRITE BEE, FLIPX, ON
  IF dx > 0 THEN SPRITE BEE, FLIPX, OFF
  IF Fits(beeX + dx, beeY) THEN beeX += dx
  IF Fits(beeX, beeY + dy) THEN beeY += dy
END SUB

FUNCTION Fits(x, y)
  IF x < 0 OR x > (COLUMNS - 1) * TILE_SIZE OR y < 0 THEN RETURN 0
  DIM foot = y + BEE_HEIGHT - 1
  RETURN NOT (IsSolid(x, y) OR IsSolid(x + 15, y) OR IsSolid(x, foot) OR IsSolid(x + 15, foot))
END FUNCTION

FUNCTION IsSolid(x, y)
  RETURN TILEAT(x, y) = GRASS OR TILEAT(x, y) = EARTH
END FUNCTION

SUB TakeCoin
  DIM x = beeX + 8, y = beeY + BEE_HEIGHT / 2
  IF TILEAT(x, y) <> COIN THEN EXIT SUB
  TPUT 0, x \ TILE_SIZE, y \ TILE_SIZE, SKY
  SOUND 84, 5
  DEC coinsLeft
  ShowCoins
END SUB

SUB ShowCoins
  LOCATE 2, 1
  IF coinsLeft > 0 THEN PRINT "COINS LEFT"; coinsLeft; " " ELSE PRINT "YOU HAVE THEM ALL!"
END SUB

' paint tiles
'   reload: LoadTiles
Scenery:
' Grass
DATA "DDDDDDDDDDDDDDDD"
DATA "5D555D5555D555D5"
DATA "5555555555555555"
DATA "5595555955559555"
DATA "5999559995599959"
DATA "9999999889999999"
DATA "9999999999999999"
DATA "9999999999999989"
DATA "9999999999999999"
DATA "9999999999899999"
DATA "9989999999999999"
DATA "9999999999999999"
DATA "9999999999999999"
DATA "9999999889999999"
DATA "9999999999999999"
DATA "9999999999999989"

' Earth
DATA "9999999999999999"
DATA "9999999999899999"
DATA "9989999999999999"
DATA "9999999999999999"
DATA "9999999999999999"
DATA "9999999889999999"
DATA "9999999999999999"
DATA "9999999999999989"
DATA "9999999999999999"
DATA "9999999999899999"
DATA "9989999999999999"
DATA "9999999999999999"
DATA "9999999999999999"
DATA "9999999889999999"
DATA "9999999999999999"
DATA "9999999999999989"

' A coin
DATA "................"
DATA "................"
DATA "................"
DATA "......7777......"
DATA ".....771777....."
DATA "....77177787...."
DATA "....71777787...."
DATA "....71777787...."
DATA "....77777787...."
DATA "....77777787...."
DATA "....77777877...."
DATA ".....778877....."
DATA "......7777......"
DATA "................"
DATA "................"
DATA "................"

' The left half of a cloud
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "...........11111"
DATA ".........1111111"
DATA "........11111111"
DATA "...1111.11111111"
DATA "..11111111111111"
DATA ".111111111111111"
DATA ".111111111111111"
DATA "..F1111111111111"
DATA "...FFFFFFFFFFFFF"
DATA "................"
DATA "................"
DATA "................"

' The right half of a cloud
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "1..............."
DATA "111............."
DATA "1111.1111......."
DATA "1111111111......"
DATA "11111111111....."
DATA "11111111111111.."
DATA "111111111111111."
DATA "11111111111111F."
DATA "FFFFFFFFFFFFFF.."
DATA "................"
DATA "................"
DATA "................"

' paint map
'   size: 60 by 13
'   . sky: clear
'   = grass: tile 1
'   # earth: tile 2
'   o coin: tile 3
'   ( left cloud: tile 4
'   ) right cloud: tile 5
'   reload: LoadMap
Meadow:
DATA "............................................................"
DATA "............................................................"
DATA "...()..............()..................()..................."
DATA "............()...............()...............ooo....()....."
DATA "..............................................===..........."
DATA "......................oooo.........oo......................."
DATA "......ooo.............====...............ooo................"
DATA "......===......ooo.......................===................"
DATA "..................................====................ooo..."
DATA "..............=====...............####......................"
DATA "...........o..#####........oo.====####............=========="
DATA "==============#####===========########============##########"
DATA "############################################################"

' paint sprites
'   reload: LoadBee
BeePicture:
DATA "0000011001100000"
DATA "0000133113310000"
DATA "0000133133100000"
DATA "0000013131000000"
DATA "00007B77B7770000"
DATA "00077B77B7777000"
DATA "00B77B77B77B7700"
DATA "0BB77B77B7777700"
DATA "00077B77B7777000"
DATA "00007B77B7770000"
