' How eyes get home. They steer for the doorstep by the usual short-sighted rule, unless that
' would lead them round and round. Then they take the shortest route.

CONST NOT_REACHED = 0
CONST LONGEST_WAY_BY_RULE = 100        ' tiles

ENUM HomingKind
  UNDECIDED, HOME_BY_RULE, HOME_BY_ROUTE
END ENUM

DIM stepsHome(FIRST_COLUMN - 1 TO LAST_COLUMN + 1, ROWS)   ' 1 on the doorstep's tile
DIM doorstepTile AS Point

' A flood from the doorstep, which reaches the nearest tiles first.
SUB MeasureWaysHome
  DIM queue((COLUMNS + 2 * HIDDEN_TILES) * ROWS) AS Point, reached AS Point, i = 0, found = 1
  SetPoint doorstepTile, DOORSTEP_X \ TILE_SIZE, DOORSTEP_Y \ TILE_SIZE
  queue(0) = doorstepTile
  stepsHome(doorstepTile.x, doorstepTile.y) = 1
  DO WHILE i < found
    FOR way = UP TO RIGHT
      IF NOT CanGo(queue(i), way) THEN CONTINUE FOR
      reached = queue(i)
      StepTile reached, way
      IF stepsHome(reached.x, reached.y) <> NOT_REACHED THEN CONTINUE FOR
      stepsHome(reached.x, reached.y) = stepsHome(queue(i).x, queue(i).y) + 1
      queue(found) = reached
      INC found
    NEXT
    INC i
  LOOP
END SUB

FUNCTION HomewardExit(ghost AS Pursuer)
  IF ghost.homing = UNDECIDED THEN
    IF DoesRuleLeadHome(ghost) THEN ghost.homing = HOME_BY_RULE ELSE ghost.homing = HOME_BY_ROUTE
  END IF
  IF ghost.homing = HOME_BY_RULE THEN RETURN NearestExit(ghost)
  RETURN ShortestExit(ghost)
END FUNCTION

' Sends a copy of the ghost on ahead, to see.
FUNCTION DoesRuleLeadHome(ghost AS Pursuer)
  DIM scout AS Pursuer
  scout = ghost
  FOR tiles = 1 TO LONGEST_WAY_BY_RULE
    FindBarriers scout
    DIM way = NearestExit(scout)
    IF IsSame(scout.ahead, doorstepTile) THEN
      IF firstWay = NO_WAY OR firstWay = scout.heading OR firstWay = Opposite(way) THEN RETURN TRUE
    END IF
    scout.heading = way
    StepTile scout.ahead, way
  NEXT
  RETURN FALSE
END FUNCTION

' On a route eyes may turn back. Each exit's score is the number of steps from there.
FUNCTION ShortestExit(ghost AS Pursuer)
  DIM best, least = 1E9, beyond AS Point
  FOR way = UP TO RIGHT
    IF NOT CanGo(ghost.ahead, way) THEN CONTINUE FOR
    beyond = ghost.ahead
    StepTile beyond, way
    DIM steps = stepsHome(beyond.x, beyond.y)
    ' A doorstep between two tiles is reached by crossing from the one to the other.
    IF IsSame(ghost.ahead, doorstepTile) AND firstWay = Opposite(way) THEN steps = 0
    ghost.decision.barred(way) = NOT_BARRED
    ghost.decision.distance(way) = steps
    IF steps < least THEN least = steps: best = way
  NEXT
  RETURN best
END FUNCTION
