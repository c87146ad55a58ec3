' The eight prizes. The digits are the colours of looks.bas.

ENUM FruitKind
  CHERRIES, STRAWBERRY, PEACH, APPLE, GRAPES, FLAGSHIP, BELL, KEY
END ENUM

SUB MakeFruitShapes
  RESTORE FruitPictures
  FOR kind = CHERRIES TO KEY
    ReadShape FRUIT_SHAPE + kind, 2, 13, WHITE
  NEXT
END SUB

' paint sprites
'   frames: 1
'   reload: MakeFruitShapes
FruitPictures:
' Cherries
DATA "........9555...."
DATA ".......995555..."
DATA "......9.9.55...."
DATA ".....9...9......"
DATA ".....9....9....."
DATA "....9.....9....."
DATA "...2222..2222..."
DATA "..21222.221222.."
DATA "..21222.212222.."
DATA "..22222.222222.."
DATA "..22222.222222.."
DATA "...222...2222..."

' Strawberry
DATA "........5......."
DATA "....55.55.55...."
DATA "...2255555522..."
DATA "..222252252222.."
DATA "..2A2222222A22.."
DATA "..2222A22A2222.."
DATA "..22222222222..."
DATA "...2A222A22A2..."
DATA "....22222222...."
DATA ".....2A22A2....."
DATA "......2222......"
DATA ".......22......."

' Peach
DATA "....555.9......."
DATA ".....5559......."
DATA "....888.9888...."
DATA "...8A88828888..."
DATA "..8AA888828888.."
DATA "..8A8888828888.."
DATA "..888888828884.."
DATA "..888888828844.."
DATA "..888888288444.."
DATA "...8888828444..."
DATA "....88824444...."
DATA "......8444......"

' Apple
DATA "........9.55...."
DATA ".......9.55....."
DATA "....555.9555...."
DATA "...5555555555..."
DATA "..551555555555.."
DATA "..515555555555.."
DATA "..515555555555.."
DATA "..555555555575.."
DATA "..555555555575.."
DATA "...5555555775..."
DATA "...5555555555..."
DATA "....555..555...."

' Grapes
DATA "........9.555..."
DATA ".......9955555.."
DATA "..4DD.4DD.4DD..."
DATA "..DDD.DDD.DDD..."
DATA "..DD...D...DD..."
DATA "....4DD.4DD....."
DATA "....DDD.DDD....."
DATA "....DD...DD....."
DATA "......4DD......."
DATA "......DDD......."
DATA "......DDD......."
DATA "................"

' Flagship
DATA ".......11......."
DATA "......1111......"
DATA "......1331......"
DATA "......1331......"
DATA "......1111......"
DATA "..2..111111..2.."
DATA "..2.21111112.2.."
DATA "..222112211222.."
DATA "..222112211222.."
DATA "..22..7777..22.."
DATA "......8778......"
DATA ".......88......."

' Bell
DATA ".......88......."
DATA "......8..8......"
DATA "......7777......"
DATA ".....717778....."
DATA "....71777778...."
DATA "....71777778...."
DATA "....77777778...."
DATA "....77777778...."
DATA "...7777777788..."
DATA "..777777777888.."
DATA "..888888888888.."
DATA ".......11......."

' Key
DATA "......3333......"
DATA ".....31..33....."
DATA ".....3....3....."
DATA ".....33..33....."
DATA "......3333......"
DATA ".......1C......."
DATA ".......1C......."
DATA ".......1C......."
DATA ".......1C11....."
DATA ".......1C......."
DATA ".......1C111...."
DATA ".......1C..1...."
