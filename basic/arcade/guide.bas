' "Show a pattern", in Practice. It draws a pattern's next turns on the maze, for as long as the
' game is that pattern's to the frame. Nothing here affects the game.

INCLUDE "../patterns/routes.bas"

' @names patternStates: on, left, no-level, no-maze, no-options, no-life, differs
' @value pattern: patternState AS patternStates IF IsGuiding

ENUM GuideState
  ON_PATTERN, LEFT_PATTERN, OTHER_LEVEL, OTHER_MAZE, OTHER_OPTIONS, LATER_LIFE, OTHER_GAME
END ENUM

CONST HARDEST_LEVEL = 21, LAST_WHOLE_LEVEL = 255   ' all between are the same game
CONST MOST_TURNS = 256, TURNS_SHOWN = 3, MOST_MARKS = 40
CONST NOTE_WIDTH = 14                              ' in letters, for each of a note's two lines

TYPE RouteTurn
  frame                                ' of play
  tile AS Point
  way AS Direction
  placeSum                             ' of everybody's x and y
END TYPE

DIM patternState AS GuideState, isRouteLoaded, shownPatternNote$
DIM route(1 TO MOST_TURNS) AS RouteTurn, turnCount   ' the last is where the level ends
DIM dueTurn, routeHeading AS Direction
DIM marks(1 TO MOST_MARKS) AS Point, markCount       ' the tiles that the line is on

SUB LoadGuide
  DefineSwitch SHOW_PATTERN, FALSE, "SHOW A PATTERN", _
    "Draws a safe route at|levels 1, 2, 5 and 21 up.|Press each turn early."
END SUB

FUNCTION IsGuiding
  RETURN isPractice AND options(SHOW_PATTERN).isOn
END FUNCTION

' After the rest of the frame has been drawn.
SUB DrawGuide
  IF NOT isPractice THEN EXIT SUB
  IF NOT IsGuiding THEN EXIT SUB
  IF menu <> NO_MENU OR phase > IN_PLAY THEN
    IF phase = DYING AND patternState = ON_PATTERN THEN patternState = OTHER_GAME
    RubOutLine
    IF menu <> NO_MENU OR phase > DYING THEN ShowPatternNote ""
    isRouteLoaded = FALSE
    EXIT SUB
  END IF
  IF phase = GET_READY AND NOT isRouteLoaded THEN patternState = ChooseRoute: isRouteLoaded = TRUE
  IF phase = IN_PLAY AND patternState = ON_PATTERN THEN FollowRoute
  IF patternState <> ON_PATTERN THEN
    RubOutLine
  ELSEIF markCount = 0 OR NOT IsSame(marks(1), pacman.tile) THEN
    DrawLine
  END IF
  ShowPatternNote PatternNote$
END SUB

FUNCTION ChooseRoute
  DIM wantedLevel = level, routeLevel, checksum
  IF level > HARDEST_LEVEL AND level <= LAST_WHOLE_LEVEL THEN wantedLevel = HARDEST_LEVEL
  RESTORE Routes
  DO
    READ routeLevel
    IF routeLevel = 0 THEN RETURN OTHER_LEVEL
    READ checksum, turnCount
    FOR i = 1 TO turnCount
      READ route(i).frame, route(i).tile.x, route(i).tile.y, route(i).way, route(i).placeSum
    NEXT
  LOOP UNTIL routeLevel = wantedLevel
  dueTurn = 1
  routeHeading = pacman.heading
  IF usesGlobalCount OR DotsEaten > 0 THEN RETURN LATER_LIFE
  IF MapChecksum <> checksum THEN RETURN OTHER_MAZE
  IF NOT HasUsualOptions THEN RETURN OTHER_OPTIONS
  RETURN ON_PATTERN
END FUNCTION

' As `nova route` works it out.
FUNCTION MapChecksum
  DIM sum
  FOR y = 0 TO ROWS - 1
    FOR x = 1 TO LEN(mapRow$(y))
      sum = (31 * sum + ASC(MID$(mapRow$(y), x, 1))) MOD 65521
    NEXT
  NEXT
  RETURN sum
END FUNCTION

FUNCTION HasUsualOptions
  IF options(VARIED_GHOSTS).isOn OR options(NOTES_RULES).isOn OR isAutoplay THEN RETURN FALSE
  FOR who = BLINKY TO lastGhost
    IF ghosts(who).isHidden OR NOT isCast(who) THEN RETURN FALSE
  NEXT
  RETURN lastGhost = CLYDE
END FUNCTION

' If he has faced the pattern's way in every frame, it is the pattern's game, unless the code has
' been changed. That shows in where everybody is.
SUB FollowRoute
  DIM isTurning = phaseFrames = route(dueTurn).frame AND dueTurn < turnCount
  IF isTurning THEN routeHeading = route(dueTurn).way
  IF pacman.heading <> routeHeading THEN patternState = LEFT_PATTERN: EXIT SUB
  IF NOT isTurning THEN EXIT SUB
  DIM sum = pacman.at.x + pacman.at.y
  FOR who = BLINKY TO lastGhost
    sum += ghosts(who).at.x + ghosts(who).at.y
  NEXT
  IF sum <> route(dueTurn).placeSum THEN patternState = OTHER_GAME
  INC dueTurn
END SUB

FUNCTION PatternNote$
  SELECT CASE patternState
    CASE LEFT_PATTERN: RETURN "YOU HAVE LEFT THE PATTERN"
    CASE OTHER_LEVEL: RETURN "NO PATTERN FOR THIS LEVEL"
    CASE OTHER_MAZE: RETURN "NO PATTERN FOR THIS MAZE"
    CASE OTHER_OPTIONS: RETURN "NO PATTERN: OPTIONS DIFFER"
    CASE LATER_LIFE: RETURN "FOR PATTERN, RESTART LEVEL"
    CASE OTHER_GAME: RETURN "NO PATTERN: RULES DIFFER"
  END SELECT
  IF phase = GET_READY THEN RETURN "FOLLOW THE GREEN LINE"
  RETURN ""
END FUNCTION

' In two lines under the maze, beside the lives. As text, it leaves the fruit behind it as it was.
SUB ShowPatternNote(text$)
  IF text$ = shownPatternNote$ THEN EXIT SUB
  shownPatternNote$ = text$
  DIM cut = NOTE_WIDTH + 1
  IF text$ <> "" THEN
    DO WHILE MID$(text$, cut, 1) <> " ": cut -= 1: LOOP
    IF patternState = ON_PATTERN THEN REVERSE GREEN, PANEL_INK ELSE REVERSE ORANGE, PANEL_INK
  END IF
  WriteNoteLine BOTTOM_ROW + 1, LEFT$(text$, cut - 1)
  WriteNoteLine BOTTOM_ROW + 2, MID$(text$, cut + 1)
  REVERSEOFF
END SUB

SUB WriteNoteLine(row, text$)
  DIM line$ = " " + text$ + Repeated$(" ", NOTE_WIDTH + 1 - LEN(text$))
  WriteAt MAX(0, COLUMNS - 1 - LEN(line$)), row, TEXT_INK, line$
END SUB

' From his tile, round the next few turns. It stops short of crossing itself.
SUB DrawLine
  DIM tile AS Point, way = routeHeading, turn = dueTurn
  RubOutLine
  tile = pacman.tile
  IF route(turn).way = Opposite(way) THEN way = Opposite(way): INC turn   ' as he sets off
  DO
    INC markCount
    marks(markCount) = tile
    IF markCount > 1 THEN DrawDash tile, Opposite(way)
    IF IsSame(tile, route(turn).tile) THEN
      IF turn = turnCount THEN EXIT DO
      way = route(turn).way
      INC turn
    END IF
    DrawDash tile, way
    StepTile tile, way
  LOOP UNTIL turn > dueTurn + TURNS_SHOWN OR markCount = MOST_MARKS OR IsMarked(tile)
  FOR i = 1 TO markCount
    RedrawFood marks(i)
  NEXT
END SUB

FUNCTION IsMarked(tile AS Point)
  FOR i = 1 TO markCount
    IF IsSame(marks(i), tile) THEN RETURN TRUE
  NEXT
  RETURN FALSE
END FUNCTION

' From a tile's middle to its edge.
SUB DrawDash(tile AS Point, way)
  CONST REACH = 3
  DIM x = tile.x * TILE_SIZE + REACH, y = tile.y * TILE_SIZE + REACH
  IF NOT IsWithin(maze, tile.x, tile.y) THEN EXIT SUB
  GCOLOR GREEN
  FILL x + REACH * MIN(stepX(way), 0), y + REACH * MIN(stepY(way), 0), _
    x + 1 + REACH * MAX(stepX(way), 0), y + 1 + REACH * MAX(stepY(way), 0)
END SUB

SUB RubOutLine
  FOR i = 1 TO markCount
    IF IsWithin(maze, marks(i).x, marks(i).y) THEN EraseFood marks(i): RedrawFood marks(i)
  NEXT
  markCount = 0
END SUB

SUB RedrawFood(tile AS Point)
  DIM kind = food(tile.x, tile.y)
  IF kind = NO_FOOD OR (kind = ENERGIZER AND NOT areEnergizersLit) THEN EXIT SUB
  DrawFood kind, tile.x * TILE_SIZE, tile.y * TILE_SIZE
END SUB
