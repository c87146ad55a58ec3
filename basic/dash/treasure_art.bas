' The eight treasures, and a coin for the ending. Digits are colours from looks.bas.

ENUM Treasure
  POTION, KEY, RING, GOBLET, RUBY, SWORD, CHEST, CROWN
END ENUM

CONST COIN_SHAPE = WHITE_BUBBLE_SHAPE + 1

SUB MakeTreasureShapes
  RESTORE TreasurePictures
  FOR kind = POTION TO CROWN
    ReadShape FRUIT_SHAPE + kind, 2, 13, GOLD
  NEXT
  ReadShape COIN_SHAPE, 5, 10, GOLD
END SUB

' paint sprites
'   # gold: colour 7
'   frames: 1
'   reload: MakeTreasureShapes
TreasurePictures:
' Potion
DATA "......9999......"
DATA "......9999......"
DATA ".....CCCCCC....."
DATA "......C..C......"
DATA ".....C....C....."
DATA "....C......C...."
DATA "...C55555555C..."
DATA "...C51555555C..."
DATA "...C51555155C..."
DATA "...C55555555C..."
DATA "....C555555C...."
DATA ".....CCCCCC....."

' Key
DATA ".....1####......"
DATA "....1#...#8....."
DATA "....##...#8....."
DATA "....##...#8....."
DATA ".....####8......"
DATA "......##8......."
DATA "......##8......."
DATA "......##8......."
DATA "......#####8...."
DATA "......##8......."
DATA "......#####8...."
DATA "......888888...."

' Ring
DATA "......1333......"
DATA ".....113336....."
DATA ".....333366....."
DATA "......3366......"
DATA ".....######....."
DATA "....##8..8##...."
DATA "...##8....8#8..."
DATA "...1#......#8..."
DATA "...1#......#8..."
DATA "...###....##8..."
DATA "....#######8...."
DATA ".....888888....."

' Goblet
DATA "...##########..."
DATA "...#22222222#..."
DATA "...1########8..."
DATA "...1###33###8..."
DATA "...1###33###8..."
DATA "....######88...."
DATA ".....####88....."
DATA ".......#8......."
DATA ".......#8......."
DATA "......##88......"
DATA "....######88...."
DATA "....88888888...."

' Ruby
DATA "................"
DATA ".....114422....."
DATA "....11444222...."
DATA "...1144442222..."
DATA "..444444422222.."
DATA "..222111122299.."
DATA "...2224422299..."
DATA "....22442299...."
DATA ".....224299....."
DATA "......2429......"
DATA ".......29......."
DATA "................"

' Sword
DATA "...........111.."
DATA "..........11C1.."
DATA ".........11C11.."
DATA "........11C11..."
DATA ".......11C11...."
DATA "...#..11C11....."
DATA "...##11C11......"
DATA "....##C11......."
DATA "....9##1........"
DATA "...999##........"
DATA "..299..##......."
DATA "..22............"

' Chest
DATA "................"
DATA "...#99999999#..."
DATA "..9#99999999#9.."
DATA "..9#99999999#9.."
DATA "..9#99999999#9.."
DATA "..#####11#####.."
DATA "..BBBB#BB#BBBB.."
DATA "..9#99#BB#99#9.."
DATA "..9#99####99#9.."
DATA "..9#99999999#9.."
DATA "..9#99999999#9.."
DATA "..888888888888.."

' Crown
DATA "................"
DATA ".......11......."
DATA "..1....##....1.."
DATA "..#...####...#.."
DATA "..##..####..##.."
DATA "..###.####.###.."
DATA "..############.."
DATA "..#33##22##33#.."
DATA "..#33##22##33#.."
DATA "..############.."
DATA "..888888888888.."
DATA "................"

' Coin
DATA "......####......"
DATA ".....#1###8....."
DATA ".....#1#8#8....."
DATA ".....###8#8....."
DATA ".....#####8....."
DATA "......8888......"
