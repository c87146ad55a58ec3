' The demo's player. In each tile it searches outward for the nearest thing to eat, along
' routes that keep clear of the ghosts. If there is none it runs as far as it can.

CONST WARY_STEPS = 7                   ' further off than this, a ghost will have moved anyway
CONST MOST_WAYPOINTS = 160

TYPE Waypoint
  tile AS Point
  steps
  opening AS Direction                 ' the first step of the route to it
  back AS Direction                    ' the way to the waypoint before
END TYPE

DIM waypoints(MOST_WAYPOINTS + 3) AS Waypoint, waypointCount
DIM searchedIn(FIRST_COLUMN TO LAST_COLUMN, ROWS - 1), searchNumber

FUNCTION BotWay
  searchNumber = searchNumber MOD CLOCK_WRAP + 1
  searchedIn(pacman.tile.x, pacman.tile.y) = searchNumber
  waypoints(0).tile = pacman.tile
  waypoints(0).opening = NO_WAY
  waypoints(0).back = NO_WAY
  waypointCount = 1
  DIM visited = 0
  DO WHILE visited < waypointCount AND waypointCount < MOST_WAYPOINTS
    IF visited > 0 AND IsTasty(waypoints(visited).tile) THEN RETURN waypoints(visited).opening
    Explore waypoints(visited)
    INC visited
  LOOP
  RETURN waypoints(waypointCount - 1).opening
END FUNCTION

SUB Explore(from AS Waypoint)
  DIM x = from.tile.x, y = from.tile.y, back = from.back
  FOR turn = favouriteWay TO favouriteWay + 3
    DIM way = turn MOD 4
    IF way <> back THEN
      IF isOpen(x + stepX(way), y + stepY(way)) THEN Reach waypoints(waypointCount), from, way
    END IF
  NEXT
END SUB

' Fills in the next free waypoint, and keeps it if it is new and safe.
SUB Reach(reached AS Waypoint, from AS Waypoint, way)
  reached.tile = from.tile
  StepTile reached.tile, way
  IF searchedIn(reached.tile.x, reached.tile.y) = searchNumber THEN EXIT SUB
  searchedIn(reached.tile.x, reached.tile.y) = searchNumber
  reached.steps = from.steps + 1
  IF reached.steps <= WARY_STEPS THEN IF IsRisky(reached) THEN EXIT SUB
  IF from.steps = 0 THEN reached.opening = way ELSE reached.opening = from.opening
  reached.back = Opposite(way)
  INC waypointCount
END SUB

FUNCTION IsRisky(spot AS Waypoint)
  DIM x = spot.tile.x, y = spot.tile.y, margin = MIN(spot.steps, 3)
  FOR who = BLINKY TO lastGhost
    IF ABS(ghosts(who).ahead.x - x) + ABS(ghosts(who).ahead.y - y) <= margin THEN
      IF ghosts(who).place = ROAMING AND NOT IsEdible(ghosts(who)) THEN RETURN TRUE
    END IF
  NEXT
  RETURN FALSE
END FUNCTION

FUNCTION IsEdible(ghost AS Pursuer)
  IF NOT ghost.isBlue THEN RETURN FALSE
  RETURN ghost.place = ROAMING AND FrightFramesLeft > SECOND
END FUNCTION

' A blue ghost nearby is worth more than any dot.
FUNCTION IsTasty(tile AS Point)
  IF frightSteps = 0 THEN RETURN food(tile.x, tile.y) <> NO_FOOD
  DIM isGhostNear = FALSE
  FOR who = BLINKY TO lastGhost
    IF IsEdible(ghosts(who)) THEN
      IF IsSame(ghosts(who).tile, tile) THEN RETURN TRUE
      DIM x = ghosts(who).tile.x - pacman.tile.x, y = ghosts(who).tile.y - pacman.tile.y
      IF ABS(x) + ABS(y) <= 10 THEN isGhostNear = TRUE
    END IF
  NEXT
  RETURN food(tile.x, tile.y) <> NO_FOOD AND NOT isGhostNear
END FUNCTION
