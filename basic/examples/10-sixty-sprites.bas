' Sixty sprites: the copper uses twelve sprites five times over
' Once the picture has passed a row of jellyfish, the copper moves their sprites down to the next.

CONST ROWS = 5, ACROSS = 12, TOP = 26, ROW_HEIGHT = 34, SPACING = 25
CONST POSES = 2, INKS$ = "A874D"   ' the colour of each row

DIM time

SetUp
DO
  COPPER CLEAR
  FOR row = 0 TO ROWS - 1: ListRow row: NEXT
  time += 0.05
  VSYNC
LOOP

SUB SetUp
  MODE 2: PALETTE 0, 6, 20, 56: COLOR 3, 0, 0: CLS
  LOCATE 25, 1: PRINT ROWS * ACROSS; " JELLYFISH FROM"; ACROSS; " SPRITES"
  LoadShapes
  FOR n = 0 TO ACROSS - 1: SPRITE n, 0, 200: SPRITE n, ON: NEXT   ' off the screen until moved
  COPPER ON
END SUB

SUB LoadShapes
  FOR row = 0 TO ROWS - 1
    RESTORE
    FOR pose = 0 TO POSES - 1: ReadShape row * POSES + pose, MID$(INKS$, row + 1, 1): NEXT
  NEXT
END SUB

' Reads eleven rows of DATA, in which # is the ink and a dot is clear.
SUB ReadShape(shape, ink$)
  DIM row$, pixels$
  FOR y = 0 TO 10
    READ row$
    pixels$ = ""
    FOR x = 1 TO 16
      SELECT CASE MID$(row$, x, 1)
        CASE "#": pixels$ += ink$
        CASE ".": pixels$ += "0"
        CASE ELSE: pixels$ += MID$(row$, x, 1)
      END SELECT
    NEXT
    SPRITEDATA shape, y, pixels$
  NEXT
END SUB

' Four entries for each jellyfish make 240, and a list holds 256. A row must end above the line
' where the next one's entries are.
SUB ListRow(row)
  DIM firstLine = TOP + row * ROW_HEIGHT
  FOR n = 0 TO ACROSS - 1
    DIM swell = SIN(time + n * 0.6 + row), x = INT(14 + n * SPACING + 12 * SIN(time / 2 + row))
    COPPER ADD 0, firstLine, SPRX(n), x MOD 256
    COPPER ADD 0, firstLine, SPRXH(n), x \ 256
    COPPER ADD 0, firstLine, SPRY(n), firstLine + 9 + 9 * swell
    COPPER ADD 0, firstLine, SPRSHAPE(n), row * POSES + ABS(swell > 0)
  NEXT
END SUB

' paint sprites
'   # ink: colour 10
'   reload: LoadShapes
Jellyfish:
' Rising
DATA ".....######....."
DATA "....#1######...."
DATA "...#1########..."
DATA "...###.##.###..."
DATA "...###.##.###..."
DATA "...##########..."
DATA "....#.#..#.#...."
DATA "....#.#..#.#...."
DATA "....#.#..#.#...."
DATA ".....#.##.#....."
DATA ".....#....#....."

' Sinking
DATA "................"
DATA "....########...."
DATA "..##11########.."
DATA ".##1##.##.#####."
DATA ".#####.##.#####."
DATA ".##############."
DATA "..#..#....#..#.."
DATA ".#...#....#...#."
DATA ".#..#......#..#."
DATA "....#......#...."
DATA "................"
