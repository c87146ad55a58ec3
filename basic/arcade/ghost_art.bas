' The ghosts. All have one outline, so for a player who prefers marks each puts on a hat.
' A # is the colour of the coat, or of the pupils. A digit is a colour from looks.bas.

CONST HATTED_SHAPE = FIRST_FREE_SHAPE, HATTED_SHAPES = 24   ' each hat over each pair of eyes

SUB MakeGhostShapes
  FOR who = BLINKY TO LastCostume
    MakeBodies who, ghostInk(who)
  NEXT
  MakeBodies BLUE_COAT, BLUE
  MakeBodies WHITE_COAT, WHITE

  RESTORE Eyes
  FOR way = UP TO RIGHT
    ReadShape EYES_SHAPE + way, FACE_RISE + 4 + stepY(way), FACE_RISE + 9 + stepY(way), BLUE
  NEXT
  RESTORE Hats
  FOR who = BLINKY TO LastCostume
    MakeHattedFaces who
  NEXT
  RESTORE ScaredFace
  ReadShape ScaredShape(BLUE_COAT), FACE_RISE + 4, FACE_RISE + 11, CREAM
  RESTORE ScaredFace
  ReadShape ScaredShape(WHITE_COAT), FACE_RISE + 4, FACE_RISE + 11, RED
END SUB

FUNCTION BodyShape(who, worn)
  RETURN BODY_SHAPE + 2 * worn
END FUNCTION

FUNCTION FaceShape(who, worn, gaze)
  IF worn >= BLUE_COAT THEN RETURN ScaredShape(worn)
  IF PREFERS("marks") THEN RETURN HATTED_SHAPE + 4 * who + gaze
  RETURN EYES_SHAPE + gaze
END FUNCTION

SUB MakeBodies(worn, ink)
  DIM body = BodyShape(BLINKY, worn)
  RESTORE Sheet
  ReadShape body, 1, 12, ink
  CopyRows body, body + 1, SHAPE_SIZE, 0
  RESTORE Skirts
  ReadShape body, 13, 14, ink
  ReadShape body + 1, 13, 14, ink
END SUB

SUB MakeHattedFaces(who)
  CONST HAT_ROWS = 7
  DIM first = HATTED_SHAPE + 4 * who
  FOR way = UP TO RIGHT
    CopyRows EYES_SHAPE + way, first + way, SHAPE_SIZE, 0
  NEXT
  ReadShape first, 0, HAT_ROWS - 1, ghostInk(who)
  FOR way = LEFT TO RIGHT
    CopyRows first, first + way, HAT_ROWS, 0
  NEXT
END SUB

' paint sprites
'   # own colour: colour 2
'   reload: MakeGhostShapes
'   reload: MakeDerivedCoats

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

' Horns, a bow, a pointed cap, a top hat, a crown and feelers.
Hats:
DATA "................"
DATA ".1............1."
DATA ".1............1."
DATA ".11..........11."
DATA ".111........111."
DATA "..111......111.."
DATA "...11......11..."

DATA "................"
DATA "...11......11..."
DATA "...1111..1111..."
DATA "...1111DD1111..."
DATA "...1111DD1111..."
DATA "...111BBBB111..."
DATA "...BB......BB..."

DATA ".......11......."
DATA ".......11......."
DATA "......DDDD......"
DATA "......1111......"
DATA ".....DDDDDD....."
DATA "....11111111...."
DATA "....BBBBBBBB...."

DATA "................"
DATA "....AAAAAAAA...."
DATA "....AAAAAAAA...."
DATA "....AAAAAAAA...."
DATA "....99999999...."
DATA ".AAAAAAAAAAAAAA."
DATA "...BBBBBBBBBB..."

DATA "................"
DATA "................"
DATA "....7..77..7...."
DATA "....77.77.77...."
DATA "....77777777...."
DATA "....77277277...."
DATA "...BBBBBBBBBB..."

DATA "..11........11.."
DATA "..11........11.."
DATA "....1......1...."
DATA ".....1....1....."
DATA ".....1....1....."
DATA ".....#1##1#....."
DATA "................"
