' The hero. The engine's three mouths are his three strides. Digits are colours from looks.bas.

CONST HIP_ROW = 12

SUB MakeHeroShapes
  FOR stride = SHUT TO WIDE_OPEN
    RESTORE HeroBodies
    FOR way = UP TO DOWN
      ReadShape PacmanShape(way, stride), 0, HIP_ROW - 1, GREEN
    NEXT
  NEXT
  RESTORE HeroLegs
  FOR way = UP TO DOWN
    IF way = DOWN THEN RESTORE HeroLegs
    FOR stride = SHUT TO WIDE_OPEN
      ReadShape PacmanShape(way, stride), HIP_ROW, HIP_ROW + 2, GREEN
    NEXT
  NEXT
  FOR stride = SHUT TO WIDE_OPEN
    MirrorShape PacmanShape(LEFT, stride), PacmanShape(RIGHT, stride)
  NEXT
  MakeFallShapes
END SUB

' He spins once, sinks until only his helmet is left, and that goes up in smoke.
SUB MakeFallShapes
  CONST SPINS = 5, DEEPEST = 10
  FOR fall = 0 TO FOLD_SHAPES - 2
    DIM way = (DOWN + MIN(fall, SPINS - 1)) MOD 4, sunk = MIN(DEEPEST, 2 * MAX(0, fall - SPINS + 1))
    CopyRows PacmanShape(way, HALF_OPEN), FOLD_SHAPE + fall, SHAPE_SIZE - 1 - sunk, sunk
  NEXT
  RESTORE Smoke
  ReadShape FOLD_SHAPE + FOLD_SHAPES - 1, 5, 14, STEEL
END SUB

' paint sprites
'   # own colour: colour 5
'   frames: 3
'   reload: MakeHeroShapes

' From behind, from his left, and from in front.
HeroBodies:
DATA ".......##......."
DATA ".....11##11....."
DATA "....111##11C...."
DATA "...1111##111C..."
DATA "...1111##111C..."
DATA "...CCCCCCCCCC..."
DATA "...C99999999C..."
DATA "....99999999...."
DATA "...###7777###..."
DATA "..A##779977##A.."
DATA "..A##779977##A.."
DATA "....##7777##...."

DATA ".......####....."
DATA ".....1111####..."
DATA "....1111111C##.."
DATA "...11111111CC#.."
DATA "...CCCCCCC1CC..."
DATA "....AAAAAC1CC..."
DATA "...AABAAACCCC..."
DATA "....ABAAA999...."
DATA ".....######77..."
DATA "...AA##AA##79..."
DATA ".....99999977..."
DATA ".....######....."

DATA ".......##......."
DATA ".....11##11....."
DATA "....1111111C...."
DATA "...111111111C..."
DATA "...1CCCCCCCCC..."
DATA "...1AAAAAAAAC..."
DATA "...1AABAABAAC..."
DATA "....AABAABAA...."
DATA "...###AAAA###..."
DATA "..A##########A.."
DATA "..A.99977999.A.."
DATA "....########...."

' Three strides from behind or in front, then three from the side.
HeroLegs:
DATA "....999..999...."
DATA "....999........."
DATA "....999........."

DATA "....999..999...."
DATA "....999..999...."
DATA "................"

DATA "....999..999...."
DATA ".........999...."
DATA ".........999...."

DATA "....99...999...."
DATA "..9999....999..."
DATA "...99......99..."

DATA "......9999......"
DATA "......9999......"
DATA ".....99999......"

DATA ".....99.999....."
DATA ".....99..999...."
DATA "....999........."

Smoke:
DATA "......###......."
DATA "..##.#111#..##.."
DATA ".#11##111#.#11#."
DATA ".#11#.###..#11#."
DATA "..##........##.."
DATA "................"
DATA "...###....###..."
DATA "..#111#..#111#.."
DATA "..#111#..#111#.."
DATA "...###....###..."
