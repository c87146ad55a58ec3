' Maze chase: eat every dot, and keep away from the cats
' Steer with the arrows or by swiping. After a berry, you can catch the cats for a while.
' Press Paint to change the maze and the pictures.

CONST CELL = 16, COLUMNS = 19, ROWS = 11, LEFT_EDGE = 8, TOP_EDGE = 20
CONST LETTERS$ = "_#.oSC"   ' in the order of the tiles
CONST HERO_SPEED = 1.5, CAT_SPEED = 1, SCARED_SPEED = .6   ' in pixels a frame
CONST MOST_CATS = 8, SCARE_FRAMES = 360, NAP_FRAMES = 180
CONST WHIM = .25   ' how often a cat turns at random

ENUM Tiles
  FLOOR, WALL, DOT, BERRY, START_MARK, CAT_MARK
END ENUM
ENUM Shapes
  MOUTH_SHUT, MOUTH_OPEN, HUNTING, SCARED
END ENUM
ENUM Ways   ' in the order of the pad's bits
  NORTH, WEST, SOUTH, EAST
END ENUM

TYPE Mover
  x, y, way   ' its top left corner, in pixels of the maze
  homeX, homeY
  owed        ' the part of a pixel that it has yet to move
  fear, nap   ' the frames for which a cat stays scared, or out of the game once caught
END TYPE

DIM stepX() = {0, -1, 0, 1}, stepY() = {-1, 0, 1, 0}
DIM hero AS Mover, cats(1 TO MOST_CATS) AS Mover, catCount
DIM wantedWay, dotsLeft, score, lives, level, isWaiting, restFrames
' @value score: score
' @value lives: lives
' @value level: level
' @value dotsLeft: dotsLeft

MODE 4: COLOR 1, 0, 0: CLS: OVERLAY ON
LoadArt
StartGame
DO
  Update
  Draw
  VSYNC
LOOP

SUB StartGame
  NEWGAME
  score = 0: lives = 3: level = 1
  LoadMaze
END SUB

' Everyone goes home, and waits for the player to steer.
SUB StartRound
  SendHome hero
  FOR i = 1 TO catCount: SendHome cats(i): NEXT
  isWaiting = 1
END SUB

SUB SendHome(who AS Mover)
  who.x = who.homeX: who.y = who.homeY: who.fear = 0: who.nap = 0
END SUB

SUB Update
  IF restFrames > 0 THEN
    DEC restFrames
    IF restFrames = 0 THEN CarryOn
    EXIT SUB
  END IF
  DIM buttons = PAD(0) OR PAD(1)
  FOR way = NORTH TO EAST
    IF buttons AND (1 << way) THEN wantedWay = way: isWaiting = 0
  NEXT
  IF isWaiting THEN EXIT SUB
  MoveHero
  FOR i = 1 TO catCount
    IF cats(i).nap > 0 THEN DEC cats(i).nap: CONTINUE
    IF restFrames = 0 THEN MoveCat cats(i): Meet cats(i)
  NEXT
END SUB

SUB CarryOn
  IF lives = 0 THEN
    StartGame
  ELSEIF dotsLeft = 0 THEN
    INC level
    LoadMaze
  ELSE
    StartRound
  END IF
END SUB

SUB MoveHero
  hero.owed += HERO_SPEED
  WHILE hero.owed >= 1
    DEC hero.owed
    IF CanGo(hero, wantedWay) THEN hero.way = wantedWay
    IF CanGo(hero, hero.way) THEN Advance hero
    IF IsInCell(hero) THEN Eat hero.x \ CELL, hero.y \ CELL
  WEND
END SUB

SUB Eat(column, row)
  SELECT CASE TPEEK(0, column, row)
    CASE DOT
      Earn 10
      SOUND 72, 2
    CASE BERRY
      Earn 50
      SOUND 84, 12
      FOR i = 1 TO catCount: cats(i).fear = SCARE_FRAMES: NEXT
    CASE ELSE
      EXIT SUB
  END SELECT
  TPUT 0, column, row, FLOOR
  DEC dotsLeft
  IF dotsLeft = 0 THEN restFrames = 90
END SUB

SUB MoveCat(cat AS Mover)
  cat.fear = MAX(0, cat.fear - 1)
  IF cat.fear > 0 THEN cat.owed += SCARED_SPEED ELSE cat.owed += CAT_SPEED + (level - 1) / 10
  WHILE cat.owed >= 1
    DEC cat.owed
    IF IsInCell(cat) THEN Steer cat
    IF CanGo(cat, cat.way) THEN Advance cat
  WEND
END SUB

' A cat takes the exit that is nearest to the hero, or the furthest if it is scared.
' It turns back only in a dead end. Change this routine to give the cats other habits.
SUB Steer(cat AS Mover)
  DIM back = (cat.way + 2) MOD 4, least = 1E9, isWhim = RND < WHIM
  cat.way = back
  FOR way = NORTH TO EAST
    IF way = back OR NOT CanGo(cat, way) THEN CONTINUE
    DIM cost = (cat.x + stepX(way) - hero.x) ^ 2 + (cat.y + stepY(way) - hero.y) ^ 2
    IF cat.fear > 0 THEN cost = -cost
    IF isWhim THEN cost = RND
    IF cost < least THEN least = cost: cat.way = way
  NEXT
END SUB

SUB Meet(cat AS Mover)
  IF ABS(cat.x - hero.x) + ABS(cat.y - hero.y) > 10 THEN EXIT SUB
  IF cat.fear > 0 THEN
    Earn 200
    SOUND 91, 10
    SendHome cat
    cat.nap = NAP_FRAMES
  ELSE
    DEC lives
    SOUND 40, 30
    restFrames = 90
  END IF
END SUB

SUB Earn(points)
  score += points
  STOREMAX "best", score
END SUB

FUNCTION IsInCell(who AS Mover)
  RETURN who.x MOD CELL = 0 AND who.y MOD CELL = 0
END FUNCTION

' Between two cells, the only ways are on and back.
FUNCTION CanGo(who AS Mover, way)
  IF who.x MOD CELL <> 0 THEN RETURN stepX(way) <> 0
  IF who.y MOD CELL <> 0 THEN RETURN stepY(way) <> 0
  DIM column = who.x \ CELL + stepX(way), row = who.y \ CELL + stepY(way)
  IF column < 0 OR column >= COLUMNS OR row < 0 OR row >= ROWS THEN RETURN 0
  RETURN TPEEK(0, column, row) <> WALL
END FUNCTION

SUB Advance(who AS Mover)
  who.x += stepX(who.way): who.y += stepY(who.way)
END SUB

SUB Draw
  Show 0, hero, MOUTH_SHUT + ((hero.x + hero.y) \ 8) MOD 2
  FOR i = 1 TO MOST_CATS
    ' A caught cat is seen again a second before it wakes, as a warning.
    IF i > catCount OR cats(i).nap > 60 THEN SPRITE i, OFF: CONTINUE
    IF cats(i).fear > 0 THEN Show i, cats(i), SCARED ELSE Show i, cats(i), HUNTING
  NEXT
  DIM status$ = "LIVES" + STR$(lives) + "  BEST" + STR$(RECALL("best"))
  IF isWaiting THEN status$ = "STEER TO START"
  IF dotsLeft = 0 THEN status$ = "WELL DONE!"
  IF lives = 0 THEN status$ = "GAME OVER"
  GCLS: GCOLOR 1
  GTEXT LEFT_EDGE, 6, 0, 1, "SCORE" + STR$(score)
  GTEXT 320 - LEFT_EDGE - 8 * LEN(status$), 6, 0, 1, status$
END SUB

SUB Show(number, who AS Mover, shape)
  SPRITESHAPE number, shape
  SPRITE number, LEFT_EDGE + who.x, TOP_EDGE + who.y
  SPRITE number, ON
END SUB

SUB LoadMaze
  DIM cells$
  MAPSIZE COLUMNS + 1, ROWS + 2   ' the map repeats, so the spare cells make the margins
  TSCROLL -LEFT_EDGE, -TOP_EDGE
  dotsLeft = 0: catCount = 0
  RESTORE Maze
  FOR row = 0 TO ROWS - 1
    READ cells$: MAPROW row, cells$, LETTERS$
    FOR column = 0 TO COLUMNS - 1
      SELECT CASE TPEEK(0, column, row)
        CASE DOT, BERRY
          INC dotsLeft
        CASE START_MARK
          hero.homeX = column * CELL: hero.homeY = row * CELL
        CASE CAT_MARK
          IF catCount = MOST_CATS THEN REFUSE "That is a cat too many.", 1, column + 1
          INC catCount
          cats(catCount).homeX = column * CELL: cats(catCount).homeY = row * CELL
      END SELECT
    NEXT
  NEXT
  IF dotsLeft = 0 THEN REFUSE "The maze needs a dot to eat."
  StartRound
END SUB

SUB LoadArt
  DIM pixels$
  TILESIZE CELL
  RESTORE Scenery
  FOR tile = WALL TO BERRY
    FOR row = 0 TO 15: READ pixels$: TILEDATA tile, row, pixels$: NEXT
  NEXT
  RESTORE Cast
  FOR shape = MOUTH_SHUT TO SCARED
    FOR row = 0 TO 15: READ pixels$: SPRITEDATA shape, row, pixels$: NEXT
  NEXT
END SUB

' paint maze
'   size: 19 by 11
'   _ floor: clear
'   # wall: tile 1
'   . dot: tile 2
'   o berry: tile 3
'   S start: sprite 0, one
'   C cat: sprite 2
'   reload: LoadMaze
Maze:
DATA "###################"
DATA "#o.......#.......o#"
DATA "#.##.###.#.###.##.#"
DATA "#......C...C......#"
DATA "#.##.#.#####.#.##.#"
DATA "#....#...C...#....#"
DATA "#.##.###.#.###.##.#"
DATA "#..#.....S.....#..#"
DATA "##.#.#.#####.#.#.##"
DATA "#o...#.......#...o#"
DATA "###################"

' paint tiles
'   reload: LoadArt
Scenery:
' A wall
DATA "EEEEEEE6EEEEEEE6"
DATA "6666666B6666666B"
DATA "6666666B6666666B"
DATA "6666666B6666666B"
DATA "6666666B6666666B"
DATA "6666666B6666666B"
DATA "6666666B6666666B"
DATA "BBBBBBBBBBBBBBBB"
DATA "EEE6EEEEEEE6EEEE"
DATA "666B6666666B6666"
DATA "666B6666666B6666"
DATA "666B6666666B6666"
DATA "666B6666666B6666"
DATA "666B6666666B6666"
DATA "666B6666666B6666"
DATA "BBBBBBBBBBBBBBBB"

' A dot
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA ".......11......."
DATA ".......11......."
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"
DATA "................"

' A berry
DATA "................"
DATA "................"
DATA "................"
DATA "........55......"
DATA ".......5........"
DATA ".....AAAAAA....."
DATA "....AA1AAAAA...."
DATA "....A1AAAAAA...."
DATA "....AAAAAAAA...."
DATA "....AAAAAAAA...."
DATA ".....AAAAAA....."
DATA "......AAAA......"
DATA "................"
DATA "................"
DATA "................"
DATA "................"

' paint sprites
'   frames: 2
'   reload: LoadArt
Cast:
' The hero, with mouth shut
DATA "0000000000000000"
DATA "0000077777700000"
DATA "0007777777777000"
DATA "0077777777777700"
DATA "007771B7771B7700"
DATA "077771B7771B7770"
DATA "0777777777777770"
DATA "0777777777777770"
DATA "0777B777777B7770"
DATA "07777BBBBBB77770"
DATA "0777777777777770"
DATA "0077777777777700"
DATA "0077777777777700"
DATA "0007777777777000"
DATA "0000077777700000"
DATA "0000000000000000"

' The hero, with mouth open
DATA "0000000000000000"
DATA "0000077777700000"
DATA "0007777777777000"
DATA "0077777777777700"
DATA "007771B7771B7700"
DATA "077771B7771B7770"
DATA "0777777777777770"
DATA "07777BBBBBB77770"
DATA "0777BBBBBBBB7770"
DATA "0777BBBAABBB7770"
DATA "07777BAAAAB77770"
DATA "0077777777777700"
DATA "0077777777777700"
DATA "0007777777777000"
DATA "0000077777700000"
DATA "0000000000000000"

' A cat
DATA "0000000000000000"
DATA "0000000000000000"
DATA "0080000000000800"
DATA "0088000000008800"
DATA "0088888888888800"
DATA "0888888888888880"
DATA "0881118888111880"
DATA "0881B188881B1880"
DATA "0881B188881B1880"
DATA "0888888888888880"
DATA "0888888BB8888880"
DATA "0888818888188880"
DATA "0088888888888800"
DATA "0008888888888000"
DATA "0008800000088000"
DATA "0000000000000000"

' A scared cat
DATA "0000000000000000"
DATA "0000000000000000"
DATA "0030000000000300"
DATA "0033000000003300"
DATA "0033333333333300"
DATA "0333333333333330"
DATA "0331113333111330"
DATA "0331B133331B1330"
DATA "0331B133331B1330"
DATA "0333333333333330"
DATA "0333333BB3333330"
DATA "0333313333133330"
DATA "0033333333333300"
DATA "0003333333333000"
DATA "0003300000033000"
DATA "0000000000000000"
