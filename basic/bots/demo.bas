' The demo's player. In each tile it searches outward for the nearest thing to eat, along
' routes that keep clear of the ghosts. If there is none it runs as far as it can.

CONST WARY_STEPS = 7                   ' further off than this, a ghost will have moved anyway
CONST WIDEST_BERTH = 3                 ' tiles
CONST PREY_RANGE = 10                  ' tiles
CONST WIDEST_SEARCH = 160              ' safe spots

FUNCTION BotWay
  DIM spot AS Waypoint, refuge AS Waypoint, shunned = 0, isHungry = NOT IsPreyNear
  StartSearch
  DO WHILE NextSpot(spot)
    IF IsRisky(spot) THEN INC shunned: CONTINUE DO
    IF isHungry AND FoodAt(spot.tile) <> NO_FOOD THEN RETURN WayTo(spot)
    IF IsEdibleAt(spot.tile) THEN RETURN WayTo(spot)
    SearchBeyond spot
    IF spotCount - shunned >= WIDEST_SEARCH THEN RETURN WayTo(spots(spotCount))
    refuge = spot
  LOOP
  RETURN WayTo(refuge)
END FUNCTION

FUNCTION IsRisky(spot AS Waypoint)
  IF spot.steps > WARY_STEPS THEN RETURN FALSE
  RETURN DangerDistance(spot.tile) <= MIN(spot.steps, WIDEST_BERTH)
END FUNCTION

' A blue ghost nearby is worth more than any dot.
FUNCTION IsPreyNear
  FOR who = BLINKY TO lastGhost
    DIM x = ghosts(who).tile.x - pacman.tile.x, y = ghosts(who).tile.y - pacman.tile.y
    IF IsEdible(ghosts(who)) AND ABS(x) + ABS(y) <= PREY_RANGE THEN RETURN TRUE
  NEXT
  RETURN FALSE
END FUNCTION
