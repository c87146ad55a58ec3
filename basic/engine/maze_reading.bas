' Turns a maze's text into a board, and refuses one that could not be played.
'
'   # wall    * wall with an ornament    h the ghosts' house    = its door
'   . dot     o energizer                _ bare path            t path that slows ghosts
'   P start   F the fruit's place        ^ and : are _ and . where a ghost may not turn up
'
' An open tile at the edge is a tunnel, which leads to the opposite edge.

' Where a letter stands that may be used in one place only.
TYPE Region
  count
  tiles AS Area
END TYPE

DIM mazeRow$(1 TO MAZE_ROWS), mazeHeight   ' the game's FetchMaze fills these in
DIM isMazeInData                       ' and then its rows and their end are the last items read

SUB LoadMaze
  DIM start AS Region, fruit AS Region, rooms AS Region, doors AS Region
  FetchMaze
  FitMaze
  ClearBoard
  FOR y = maze.top TO maze.bottom
    DIM row$ = mazeRow$(y - maze.top + 1), plain$ = ""
    FOR x = maze.left TO maze.right
      DIM letter$ = MID$(row$, x - maze.left + 1, 1)
      SELECT CASE letter$
        CASE "#", "*": letter$ = "#"
        CASE "h": Enclose rooms, x, y
        CASE "=": Enclose doors, x, y: CheckDoorTile doors, x, y
        CASE "P": MarkSpot start, x, y, "start": letter$ = "_"
        CASE "F": MarkSpot fruit, x, y, "place for fruit": letter$ = "_"
        CASE "^": isNoUp(x, y) = TRUE: letter$ = "_"
        CASE ":": isNoUp(x, y) = TRUE: letter$ = "."
        CASE ".", "o", "_", "t"
        CASE ELSE: RefuseLetter x, y, letter$
      END SELECT
      IF INSTR("._ot", letter$) THEN LayPath x, y, letter$
      plain$ += letter$
    NEXT
    mapRow$(y) = LEFT$(mapRow$(y), maze.left) + plain$ + MID$(mapRow$(y), maze.right + 2)
  NEXT
  dotsLeft = dotTotal

  OpenTunnels
  PlaceSpots start, fruit
  PlaceHouse rooms, doors
  MeasureWaysHome
  CheckReach start.tiles, fruit.tiles
  ListZones
END SUB

' Puts the maze in the middle of the screen.
SUB FitMaze
  DIM wide = LEN(mazeRow$(1))
  DIM x = (COLUMNS - MIN(wide, COLUMNS)) \ 2, y = TOP_ROW + (MAZE_ROWS - mazeHeight) \ 2
  SetArea maze, x, y, x + wide - 1, y + mazeHeight - 1
  SetArea lap, x - HIDDEN_TILES, y - HIDDEN_TILES, _
    maze.right + HIDDEN_TILES, maze.bottom + HIDDEN_TILES
  IF wide > COLUMNS THEN
    RefuseTile COLUMNS, y, "a maze is " + Digits$(COLUMNS) + " tiles wide at most"
  END IF
  FOR row = 2 TO mazeHeight
    DIM length = LEN(mazeRow$(row))
    IF length <> wide THEN
      RefuseTile x + MIN(length, wide), y + row - 1, _
        "this row has " + Digits$(length) + " tiles, but the first has " + Digits$(wide)
    END IF
  NEXT
END SUB

SUB ClearBoard
  DIM wall$ = Repeated$("#", COLUMNS), status$ = Repeated$("~", COLUMNS)
  dotTotal = 0: energizerCount = 0
  FOR y = 0 TO ROWS
    FOR x = FIRST_COLUMN - 1 TO LAST_COLUMN + 1
      IF isOpen(x, y) THEN
        isOpen(x, y) = FALSE: isSlow(x, y) = FALSE: isNoUp(x, y) = FALSE: food(x, y) = NO_FOOD
        stepsHome(x, y) = NOT_REACHED
      END IF
    NEXT
  NEXT
  FOR y = 0 TO ROWS - 1
    IF y < TOP_ROW OR y > BOTTOM_ROW THEN mapRow$(y) = status$ ELSE mapRow$(y) = wall$
  NEXT
END SUB

SUB LayPath(x, y, letter$)
  isOpen(x, y) = TRUE
  SELECT CASE letter$
    CASE ".": food(x, y) = DOT: INC dotTotal
    CASE "t": isSlow(x, y) = TRUE
    CASE "o"
      food(x, y) = ENERGIZER: INC dotTotal
      INC energizerCount
      SetPoint energizers(energizerCount), x, y
  END SELECT
END SUB

SUB OpenTunnels
  hasTunnelOnScreen = FALSE
  FOR y = maze.top TO maze.bottom
    OpenTunnel maze.left, y, LEFT, maze.right, y
    OpenTunnel maze.right, y, RIGHT, maze.left, y
  NEXT
  FOR x = maze.left TO maze.right
    OpenTunnel x, maze.top, UP, x, maze.bottom
    OpenTunnel x, maze.bottom, DOWN, x, maze.top
  NEXT
END SUB

SUB OpenTunnel(x, y, way, farX, farY)
  IF NOT isOpen(x, y) THEN EXIT SUB
  IF NOT isOpen(farX, farY) THEN
    RefuseTile x, y, "this tunnel has only one end. Wall it up, or open the opposite edge"
  END IF
  DIM isHiddenPartSlow = SLOW_OUT_OF_SIGHT AND isSlow(x, y)
  FOR i = 0 TO HIDDEN_TILES
    x += stepX(way): y += stepY(way)
    isOpen(x, y) = TRUE: isSlow(x, y) = isHiddenPartSlow
    IF x >= 0 AND x < COLUMNS THEN hasTunnelOnScreen = TRUE
  NEXT
END SUB

SUB Enclose(own AS Region, x, y)
  IF own.count = 0 THEN SetArea own.tiles, x, y, x, y
  SetArea own.tiles, MIN(own.tiles.left, x), own.tiles.top, MAX(own.tiles.right, x), y
  INC own.count
END SUB

FUNCTION IsWhole(own AS Region)
  RETURN own.count = WidthOf(own.tiles) * HeightOf(own.tiles)
END FUNCTION

SUB MarkSpot(spot AS Region, x, y, name$)
  Enclose spot, x, y
  IF spot.count <= 2 AND IsWhole(spot) THEN EXIT SUB
  RefuseTile x, y, "this is a second " + name$ + ". It can be one tile, or two side by side"
END SUB

' With no place of its own, the fruit comes to the start.
SUB PlaceSpots(start AS Region, fruit AS Region)
  DIM at AS Point
  IF start.count = 0 THEN RefuseMaze "it has no start. Put a P on a path"
  IF dotTotal = 0 THEN RefuseMaze "it has nothing to eat. Put a dot on a path"
  IF fruit.count = 0 THEN fruit = start
  FindMiddle start.tiles, at
  START_X = at.x: START_Y = at.y
  FindMiddle fruit.tiles, at
  FRUIT_X = at.x: FRUIT_Y = at.y
END SUB

SUB CheckReach(start AS Area, fruit AS Area)
  IF stepsHome(start.left, start.top) = NOT_REACHED THEN
    RefuseTile start.left, start.top, "no path leads from the start to the house's door"
  END IF
  FOR y = maze.top TO maze.bottom
    FOR x = maze.left TO maze.right
      IF food(x, y) <> NO_FOOD AND stepsHome(x, y) = NOT_REACHED THEN
        RefuseTile x, y, "this food cannot be reached"
      END IF
    NEXT
  NEXT
  IF stepsHome(fruit.left, fruit.top) = NOT_REACHED THEN
    RefuseTile fruit.left, fruit.top, "the fruit's place cannot be reached"
  END IF
END SUB

FUNCTION LetterAt$(x, y)
  IF NOT IsWithin(maze, x, y) THEN RETURN "#"
  RETURN MID$(mazeRow$(y - maze.top + 1), x - maze.left + 1, 1)
END FUNCTION

SUB RefuseLetter(x, y, letter$)
  IF letter$ = " " THEN letter$ = "a space"
  RefuseTile x, y, letter$ + " is an unknown letter. A maze is made of # * . o _ t ^ : h = P F"
END SUB

' For a fault that is in no one tile.
SUB RefuseMaze(why$)
  RefuseTile maze.left, maze.top, "this maze cannot be played, since " + why$
END SUB

SUB RefuseTile(x, y, why$)
  DIM row = y - maze.top + 1, column = x - maze.left + 1, back = 0
  IF isMazeInData THEN back = mazeHeight - row + 2
  REFUSE "Row " + Digits$(row) + ", column " + Digits$(column) + ": " + why$ + ".", back, column
END SUB
