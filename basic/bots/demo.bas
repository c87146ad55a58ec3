' The demo's player. In each tile it searches outward for the nearest thing to eat, along
' routes that keep clear of the ghosts. If there is none it runs as far as it can.

CONST WARY_STEPS = 7                   ' further off than this, a ghost will have moved anyway
CONST MOST_WAYPOINTS = 160

TYPE Waypoint
  tile AS Point
  steps
  opening AS Direction
END TYPE

DIM waypoints(MOST_WAYPOINTS + 3) AS Waypoint, waypointCount
DIM searchedIn(FIRST_COLUMN TO LAST_COLUMN, ROWS - 1), searchNumber

FUNCTION BotWay
  searchNumber = searchNumber MOD CLOCK_WRAP + 1
  searchedIn(pacman.tile.x, pacman.tile.y) = searchNumber
  waypoints(0).tile = pacman.tile
  waypoints(0).opening = NO_WAY
  waypointCount = 1
  DIM visited = 0
  DO WHILE visited < waypointCount AND waypointCount < MOST_WAYPOINTS
    IF visited > 0 AND IsTasty(waypoints(visited).tile) THEN RETURN waypoints(visited).opening
    FOR tried = 0 TO 3
      Explore waypoints(visited), (favouriteWay + tried) MOD 4
    NEXT
    INC visited
  LOOP
  RETURN waypoints(waypointCount - 1).opening
END FUNCTION

SUB Explore(from AS Waypoint, way)
  IF NOT CanGo(from.tile, way) THEN EXIT SUB
  DIM reached AS Waypoint
  reached.tile = from.tile
  StepTile reached.tile, way
  IF searchedIn(reached.tile.x, reached.tile.y) = searchNumber THEN EXIT SUB
  searchedIn(reached.tile.x, reached.tile.y) = searchNumber
  reached.steps = from.steps + 1
  IF IsRisky(reached) THEN EXIT SUB
  IF from.steps = 0 THEN reached.opening = way ELSE reached.opening = from.opening
  waypoints(waypointCount) = reached
  INC waypointCount
END SUB

FUNCTION IsRisky(spot AS Waypoint)
  IF spot.steps > WARY_STEPS THEN RETURN FALSE
  FOR who = BLINKY TO lastGhost
    IF ghosts(who).place = ROAMING AND NOT IsEdible(ghosts(who)) THEN
      DIM gap = ABS(ghosts(who).ahead.x - spot.tile.x) + ABS(ghosts(who).ahead.y - spot.tile.y)
      IF gap <= MIN(spot.steps, 3) THEN RETURN TRUE
    END IF
  NEXT
  RETURN FALSE
END FUNCTION

FUNCTION IsEdible(ghost AS Pursuer)
  RETURN ghost.place = ROAMING AND ghost.isBlue AND FrightFramesLeft > SECOND
END FUNCTION

' A blue ghost nearby is worth more than any dot.
FUNCTION IsTasty(tile AS Point)
  DIM isGhostNear = FALSE
  IF frightSteps > 0 THEN
    FOR who = BLINKY TO lastGhost
      IF IsEdible(ghosts(who)) THEN
        IF IsSame(ghosts(who).tile, tile) THEN RETURN TRUE
        DIM x = ghosts(who).tile.x - pacman.tile.x, y = ghosts(who).tile.y - pacman.tile.y
        IF ABS(x) + ABS(y) <= 10 THEN isGhostNear = TRUE
      END IF
    NEXT
  END IF
  RETURN food(tile.x, tile.y) <> NO_FOOD AND NOT isGhostNear
END FUNCTION
