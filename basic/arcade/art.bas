' Pac-Man, who is worked out from a circle, and the ghosts, who are pictures.

CONST PACMAN_RADIUS = 6.8

SUB LoadArt
  SetPalette
  MakePacmanShapes
  MakeGhostShapes
  MakeFruitShapes
END SUB

SUB MakePacmanShapes
  FOR gape = SHUT TO WIDE_OPEN
    FOR way = UP TO RIGHT
      MakeDisc PACMAN_SHAPE + 4 * gape + way, way, gape * PI / 7.7, 3 - gape / 2
    NEXT
  NEXT
  ' He dies facing up, as his mouth opens all the way round.
  FOR fold = 0 TO FOLD_SHAPES - 2
    MakeDisc FOLD_SHAPE + fold, UP, (fold + 1.5) * PI / (FOLD_SHAPES + 0.5), 0
  NEXT
  RESTORE Pop
  ReadShape FOLD_SHAPE + FOLD_SHAPES - 1, 2, 13, PACMAN_INK
END SUB

' A disc without the wedge that lies within an angle of one direction.
' The wedge's point is `hinge` pixels behind the centre.
SUB MakeDisc(shape, way, angle, hinge)
  DIM sine = SIN(angle), cosine = COS(angle)
  FOR row = 1 TO SHAPE_SIZE - 2
    DIM pixels$ = "", y = row - 7.5
    FOR x = -7.5 TO 7.5
      DIM ahead = x * stepX(way) + y * stepY(way) + hinge
      DIM aside = ABS(x * stepY(way) + y * stepX(way))
      DIM isSolid = x * x + y * y <= PACMAN_RADIUS ^ 2 AND aside * cosine >= ahead * sine
      pixels$ = pixels$ + HEX$(PACMAN_INK AND isSolid)
    NEXT
    SPRITEDATA shape, row, pixels$
  NEXT
END SUB

SUB MakeGhostShapes
  FOR who = BLINKY TO CLYDE
    MakeBodies who, ghostInk(who)
  NEXT
  MakeBodies BLUE_COAT, BLUE
  MakeBodies WHITE_COAT, WHITE
  MakeBodies DIM_COAT, BLINKY_INK
  Dither BodyShape(BLINKY, DIM_COAT)
  Dither BodyShape(BLINKY, DIM_COAT) + 1

  RESTORE Eyes
  FOR way = UP TO RIGHT
    ReadShape EYES_SHAPE + way, 4 + stepY(way), 9 + stepY(way), BLUE
  NEXT
  RESTORE ScaredFace
  ReadShape SCARED_SHAPE, 4, 11, CREAM
  RESTORE ScaredFace
  ReadShape SCARED_SHAPE + 1, 4, 11, RED
END SUB

' All four have one outline, so only the coat matters.
FUNCTION BodyShape(who, worn)
  RETURN BODY_SHAPE + 2 * worn
END FUNCTION

SUB MakeBodies(worn, ink)
  FOR skirt = 0 TO 1
    RESTORE Sheet
    ReadShape BODY_SHAPE + 2 * worn + skirt, 1, 12, ink
  NEXT
  RESTORE Skirts
  FOR skirt = 0 TO 1
    ReadShape BODY_SHAPE + 2 * worn + skirt, 13, 14, ink
  NEXT
END SUB

Sheet:
DATA ".....######....."
DATA "...##########..."
DATA "..############.."
DATA "..############.."
DATA ".##############."
DATA ".##############."
DATA ".##############."
DATA ".##############."
DATA ".##############."
DATA ".##############."
DATA ".##############."
DATA ".##############."

' The hem sways one way, then the other.
Skirts:
DATA ".###.###.###.##."
DATA ".##..##..##..#.."

DATA ".##.###.###.###."
DATA "..#..##..##..##."

' Up, left, down and right.
Eyes:
DATA "....##....##...."
DATA "...1##1..1##1..."
DATA "...1##1..1##1..."
DATA "...1111..1111..."
DATA "...1111..1111..."
DATA "....11....11...."

DATA "...111...111...."
DATA "..1111..1111...."
DATA "..##11..##11...."
DATA "..##11..##11...."
DATA "..##11..##11...."
DATA "...111...111...."

DATA "....11....11...."
DATA "...1111..1111..."
DATA "...1111..1111..."
DATA "...1##1..1##1..."
DATA "...1##1..1##1..."
DATA "....##....##...."

DATA "....111...111..."
DATA "....1111..1111.."
DATA "....11##..11##.."
DATA "....11##..11##.."
DATA "....11##..11##.."
DATA "....111...111..."

ScaredFace:
DATA ".....#....#....."
DATA "....##....##...."
DATA "...###....###..."
DATA "................"
DATA "................"
DATA "......####......"
DATA "....##....##...."
DATA "...#........#..."

Pop:
DATA ".......##......."
DATA "...#...##...#..."
DATA "....#......#...."
DATA "................"
DATA "................"
DATA "..##...11...##.."
DATA "..##...11...##.."
DATA "................"
DATA "................"
DATA "....#......#...."
DATA "...#...##...#..."
DATA ".......##......."
