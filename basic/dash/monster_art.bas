' The four monsters. Each is drawn lopsided, and walks by changing places with its mirror image.
' A # is the colour of its coat. The eyes are a sprite of their own, the same for all four.

SUB MakeMonsterShapes
  RESTORE Monsters
  FOR who = BLINKY TO CLYDE
    ReadMonster who, who, ghostInk(who)
  NEXT
  RESTORE Monsters
  FOR who = BLINKY TO CLYDE
    ReadMonster who, BLUE_COAT, BLUE
  NEXT
  RESTORE Monsters
  FOR who = BLINKY TO CLYDE
    ReadMonster who, WHITE_COAT, WHITE
  NEXT

  RESTORE Eyes
  FOR way = UP TO DOWN
    ReadShape EYES_SHAPE + way, 5, 8, BLUE
  NEXT
  MirrorShape EYES_SHAPE + LEFT, EYES_SHAPE + RIGHT
  RESTORE ScaredFace
  ReadShape ScaredShape(BLUE_COAT), 5, 7, WHITE
  RESTORE ScaredFace
  ReadShape ScaredShape(WHITE_COAT), 5, 7, RED
END SUB

SUB ReadMonster(who, worn, ink)
  ReadShape BodyShape(who, worn), 1, 14, ink
  MirrorShape BodyShape(who, worn), BodyShape(who, worn) + 1
END SUB

' Each keeps its outline in every coat: its own, and the four that all share.
FUNCTION BodyShape(who, worn)
  RETURN BODY_SHAPE + 10 * who + 2 * MAX(0, worn - CLYDE)
END FUNCTION

' Their outlines tell them apart, so they need no marks.
FUNCTION FaceShape(who, gaze)
  RETURN EYES_SHAPE + gaze
END FUNCTION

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
