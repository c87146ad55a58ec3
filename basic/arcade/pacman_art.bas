' Pac-Man, who is worked out from a circle.

CONST PACMAN_RADIUS = 6.8

SUB MakePacmanShapes
  FOR gape = SHUT TO WIDE_OPEN
    FOR way = UP TO RIGHT
      MakeDisc PacmanShape(way, gape), way, gape * PI / 7.7, 3 - gape / 2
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

' paint sprites
'   # his colour: colour 7
'   reload: MakePacmanShapes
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
