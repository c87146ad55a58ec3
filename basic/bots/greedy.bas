' The greedy bot goes for the nearest food that it can reach without passing a ghost.
' docs/make/write-a-bot.md starts from here, and engine/bot_view.bas has all that a bot can ask.

CONST ELBOW_ROOM = 1                   ' tiles to keep between its route and a ghost

' The game asks this in each tile. The answer is UP, LEFT, DOWN, RIGHT or NO_WAY.
FUNCTION BotWay
  DIM spot AS Waypoint, refuge AS Waypoint
  StartSearch
  DO WHILE NextSpot(spot)              ' the nearest tiles come first
    IF DangerDistance(spot.tile) > ELBOW_ROOM THEN
      IF IsWanted(spot) THEN RETURN WayTo(spot)
      SearchBeyond spot
      refuge = spot
    END IF
  LOOP
  RETURN WayTo(refuge)                 ' no food is in reach, so run as far as possible
END FUNCTION

FUNCTION IsWanted(spot AS Waypoint)
  RETURN FoodAt(spot.tile) <> NO_FOOD
END FUNCTION
