' What a bot may ask, and its way to search the maze. docs/make/write-a-bot.md is the manual.
'
' A bot also reads pacman.tile and .heading, the same of ghosts(BLINKY TO lastGhost), and dotsLeft.
' It changes nothing but its own variables.

FUNCTION IsWall(tile AS Point)
  IF NOT IsWithin(lap, tile.x, tile.y) THEN RETURN TRUE
  RETURN NOT isOpen(tile.x, tile.y)
END FUNCTION

FUNCTION FoodAt(tile AS Point)
  DIM x = tile.x, y = tile.y
  IF x < maze.left OR x > maze.right THEN RETURN NO_FOOD
  IF y < maze.top OR y > maze.bottom THEN RETURN NO_FOOD
  RETURN food(x, y)
END FUNCTION

' A fruit that lies between two tiles is in both.
FUNCTION IsFruitAt(tile AS Point)
  IF fruitFrames = 0 THEN RETURN FALSE
  DIM x = tile.x * TILE_SIZE + CENTRE_X, y = tile.y * TILE_SIZE + CENTRE_Y
  RETURN MAX(ABS(x - fruitAt.x), ABS(y - fruitAt.y)) <= TILE_SIZE / 2
END FUNCTION

' Out in the maze and blue, with more than a second of that to go.
FUNCTION IsEdible(ghost AS Pursuer)
  IF NOT ghost.isBlue THEN RETURN FALSE
  RETURN ghost.place = ROAMING AND FrightFramesLeft > SECOND
END FUNCTION

FUNCTION IsEdibleAt(tile AS Point)
  IF frightSteps = 0 THEN RETURN FALSE
  FOR who = BLINKY TO lastGhost
    IF IsSame(ghosts(who).tile, tile) THEN IF IsEdible(ghosts(who)) THEN RETURN TRUE
  NEXT
  RETURN FALSE
END FUNCTION

' Tiles across plus tiles down, through walls, to where the nearest dangerous ghost is stepping.
FUNCTION DangerDistance(tile AS Point)
  DIM least = COLUMNS + ROWS, x = tile.x, y = tile.y
  FOR who = BLINKY TO lastGhost
    IF ghosts(who).place <> ROAMING THEN CONTINUE FOR
    DIM gap = ABS(ghosts(who).ahead.x - x) + ABS(ghosts(who).ahead.y - y)
    IF gap < least THEN IF NOT IsEdible(ghosts(who)) THEN least = gap
  NEXT
  RETURN least
END FUNCTION

' ---- The search spreads out from Pac-Man like a flood, and so finds the nearest tiles first.

CONST MOST_SPOTS = (COLUMNS + 2 * HIDDEN_TILES) * (MAZE_ROWS + 2 * HIDDEN_TILES)

TYPE Waypoint                          ' a tile that the search has found
  tile AS Point
  steps                                ' from Pac-Man
  way AS Direction                     ' of the last step
  number, before                       ' its place in `spots`, and that of the one it was found from
END TYPE

DIM spots(1 TO MOST_SPOTS) AS Waypoint, spotCount, spotsTaken   ' the first is Pac-Man's own tile
DIM foundIn(FIRST_COLUMN TO LAST_COLUMN, ROWS - 1), searchNumber

SUB StartSearch
  searchNumber = searchNumber MOD CLOCK_WRAP + 1
  foundIn(pacman.tile.x, pacman.tile.y) = searchNumber
  spots(1).tile = pacman.tile
  spots(1).number = 1
  spotCount = 1: spotsTaken = 1
  SearchBeyond spots(1)
END SUB

' Fills in the nearest spot that the bot has not yet seen. False if there is none.
FUNCTION NextSpot(spot AS Waypoint)
  IF spotCount = 0 THEN BLAME "BotWay", "Call StartSearch before NextSpot."
  IF spotsTaken = spotCount THEN RETURN FALSE
  INC spotsTaken
  spot = spots(spotsTaken)
  RETURN TRUE
END FUNCTION

' Lets the search go on through a spot. Without this it is as good as a wall.
SUB SearchBeyond(spot AS Waypoint)
  DIM from = spot.number
  IF from < 1 OR from > spotCount THEN BLAME "BotWay", "SearchBeyond needs a spot from NextSpot."
  DIM x = spots(from).tile.x, y = spots(from).tile.y, back = NO_WAY
  IF from > 1 THEN back = Opposite(spots(from).way)
  FOR turn = favouriteWay TO favouriteWay + 3
    DIM way = turn MOD 4
    IF way <> back THEN
      IF isOpen(x + stepX(way), y + stepY(way)) THEN AddSpot spots(spotCount + 1), spots(from), way
    END IF
  NEXT
END SUB

' Fills in the next free spot, and keeps it if its tile is new.
SUB AddSpot(added AS Waypoint, from AS Waypoint, way)
  added.tile = from.tile
  StepTile added.tile, way
  IF foundIn(added.tile.x, added.tile.y) = searchNumber THEN EXIT SUB
  foundIn(added.tile.x, added.tile.y) = searchNumber
  INC spotCount
  added.number = spotCount: added.before = from.number
  added.steps = from.steps + 1: added.way = way
END SUB

' The first step toward a spot, which the debugger then shows as the bot's target.
' For one that was never filled in, it is NO_WAY.
FUNCTION WayTo(spot AS Waypoint)
  DIM at = spot.number, way = NO_WAY
  IF at < 0 OR at > spotCount THEN BLAME "BotWay", "WayTo needs a spot from the latest search."
  IF at > 0 THEN ShowTarget spots(at).tile, spots(at).steps
  DO WHILE at > 1
    ShowOnRoute spots(at).steps, spots(at).tile
    way = spots(at).way
    at = spots(at).before
  LOOP
  RETURN way
END FUNCTION
