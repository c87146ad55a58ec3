' The monsters. Each is drawn lopsided, and walks by changing places with its mirror image.
' A # is the colour of its coat. The eyes are a sprite of their own, the same for all.

CONST BLUE_BUBBLE_SHAPE = FIRST_FREE_SHAPE, WHITE_BUBBLE_SHAPE = BLUE_BUBBLE_SHAPE + 1

SUB MakeMonsterShapes
  RESTORE Monsters
  FOR who = BLINKY TO LastCostume
    ReadMonster who, who, ghostInk(who)
  NEXT
  RESTORE Monsters
  FOR who = BLINKY TO LastCostume
    ReadMonster who, BLUE_COAT, BLUE
  NEXT
  RESTORE Monsters
  FOR who = BLINKY TO LastCostume
    ReadMonster who, WHITE_COAT, WHITE
  NEXT

  RESTORE Eyes
  FOR way = UP TO DOWN
    ReadShape EYES_SHAPE + way, 5, 8, BLUE
  NEXT
  MirrorShape EYES_SHAPE + LEFT, EYES_SHAPE + RIGHT
  MakeScaredFaces ScaredShape(BLUE_COAT), BLUE_BUBBLE_SHAPE, WHITE
  MakeScaredFaces ScaredShape(WHITE_COAT), WHITE_BUBBLE_SHAPE, RED
END SUB

SUB MakeScaredFaces(plain, bubbled, ink)
  RESTORE ScaredFace
  ReadShape plain, 5, 7, ink
  RESTORE BubbledFace
  ReadShape bubbled, 0, SHAPE_SIZE - 1, ink
END SUB

SUB ReadMonster(who, worn, ink)
  ReadShape BodyShape(who, worn), 1, 14, ink
  MirrorShape BodyShape(who, worn), BodyShape(who, worn) + 1
END SUB

' Each keeps its outline in every coat: its own, and the four that all share.
FUNCTION BodyShape(who, worn)
  RETURN BODY_SHAPE + 10 * who + 2 * MAX(0, worn - SIXTH)
END FUNCTION

' Their outlines tell them apart. Only fright needs a mark: the orb's spell, as a bubble.
FUNCTION FaceShape(who, worn, gaze)
  IF worn < BLUE_COAT THEN RETURN EYES_SHAPE + gaze
  IF NOT PREFERS("marks") THEN RETURN ScaredShape(worn)
  IF worn = BLUE_COAT THEN RETURN BLUE_BUBBLE_SHAPE
  RETURN WHITE_BUBBLE_SHAPE
END FUNCTION

' paint sprites
'   # own colour: colour 2
'   frames: 1
'   reload: MakeMonsterShapes
'   reload: MakeDerivedCoats

Monsters:
' Shadow, an imp
DATA "..A..........A.."
DATA "..AA........AA.."
DATA "..AAA######AAA.."
DATA "...##########..."
DATA "..############.."
DATA "..############.."
DATA "..############.."
DATA "..############.."
DATA "...##########..."
DATA ".#..#1BBBB1#...."
DATA ".####BBBBBB###.."
DATA "....########.##."
DATA "....###..###...."
DATA "...####........."

' Speedy, a bat
DATA "....#......#...."
DATA "#...##....##...."
DATA "##..########...."
DATA "###.########...."
DATA "#############..."
DATA "###############."
DATA "################"
DATA "#.##############"
DATA "....########.###"
DATA ".....1####1..###"
DATA ".....1####1..#.#"
DATA "......####.....#"
DATA "......#..#......"
DATA "................"

' Bashful, a wraith in a hood
DATA "........###....."
DATA "......####......"
DATA "....########...."
DATA "...##BBBBBB##..."
DATA "..#BBBBBBBBBB#.."
DATA "..#BBBBBBBBBB#.."
DATA "..#BBBBBBBBBB#.."
DATA "..#BBBBBBBBBB#.."
DATA "..###BBBBBB###.."
DATA ".######BB######."
DATA ".#.##########.#."
DATA "....########...."
DATA ".....######..#.."
DATA ".......######..."

' Pokey, a toadstool
DATA ".....######....."
DATA "...###11####1..."
DATA "..####11#####1.."
DATA ".1#############."
DATA "11##############"
DATA "################"
DATA "################"
DATA ".##############."
DATA "....99999999...."
DATA "....AAAAAAAA...."
DATA "....AAABBAAA...."
DATA "....AAAAAAAA...."
DATA "....###..###...."
DATA "...####........."

' For a fifth, a slime
DATA "................"
DATA "........#......."
DATA ".......###......"
DATA ".....#######...."
DATA "...##########..."
DATA "..############.."
DATA "..############.."
DATA ".##############."
DATA ".#1############."
DATA ".#1###BBBB#####."
DATA "################"
DATA "################"
DATA ".####.######.##."
DATA "..##....###....."

' For a sixth, a spider
DATA "................"
DATA ".#....####......"
DATA "#.#.########..#."
DATA "#..##########.##"
DATA "...###########.#"
DATA ".#############.."
DATA "#..##########..."
DATA "#..############."
DATA "..###########..#"
DATA ".#..#1####1#.#.#"
DATA ".#..#1....1#..#."
DATA ".#..#......#..#."
DATA "....#.......#..."
DATA "...#........#..."

' Up, left and down.
Eyes:
DATA "....1#1..1#1...."
DATA "....1#1..1#1...."
DATA "....111..111...."
DATA "................"

DATA "...11.....11...."
DATA "...#111..#111..."
DATA "...#111..#111..."
DATA "....11....11...."

DATA "................"
DATA "....111..111...."
DATA "....1#1..1#1...."
DATA "....1#1..1#1...."

ScaredFace:
DATA "....##....##...."
DATA "......#..#......"
DATA "....##....##...."

BubbledFace:
DATA ".....111111....."
DATA "...11......11..."
DATA "..1..........1.."
DATA ".1............1."
DATA ".1............1."
DATA "1...##....##...1"
DATA "1.....#..#.....1"
DATA "1...##....##...1"
DATA "1..............1"
DATA "1..............1"
DATA "1..............1"
DATA ".1............1."
DATA ".1............1."
DATA "..1..........1.."
DATA "...11......11..."
DATA ".....111111....."
