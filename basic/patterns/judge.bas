' Arcade, with advice for `nova pattern`: which of two routes is the more promising.
' It plays exactly as Arcade does. docs/make/searches.md has the commands.

INCLUDE "../arcade.bas"

' @value stage: PatternStage
' @value promise: Promise

' Routes compete only with others that are as far on. Or those that grab every energizer at once
' would crowd out those that wait for the ghosts to gather.
FUNCTION PatternStage
  RETURN 2 * EnergizersLeft + SGN(PreyLeft)
END FUNCTION

' In points. Dots count for less than they score, since every pattern gets them all in the end.
FUNCTION Promise
  CONST DOT_WORTH = 2, FRAME_COST = 0.03
  DIM worth = score - (DOT_POINTS - DOT_WORTH) * DotsEaten + FruitHope
  IF phase = IN_PLAY THEN worth = worth - FRAME_COST * phaseFrames
  IF rules.frightFrames = 0 THEN RETURN worth
  ' The last mouthful ends the level, so it must not be an energizer.
  IF dotsLeft > 0 AND dotsLeft = EnergizersLeft THEN worth = worth - 3000
  IF PreyLeft > 0 THEN RETURN worth + ChaseHope
  RETURN worth + AmbushHope
END FUNCTION

FUNCTION EnergizersLeft
  DIM count
  FOR i = 1 TO energizerCount
    IF food(energizers(i).x, energizers(i).y) = ENERGIZER THEN INC count
  NEXT
  RETURN count
END FUNCTION

FUNCTION IsPrey(who)
  RETURN ghosts(who).isBlue AND NOT IsEyes(ghosts(who))
END FUNCTION

FUNCTION PreyLeft
  DIM count
  FOR who = BLINKY TO CLYDE
    IF IsPrey(who) THEN INC count
  NEXT
  RETURN count
END FUNCTION

FUNCTION TilesBetween(a AS Point, b AS Point)
  RETURN ABS(a.x - b.x) + ABS(a.y - b.y)
END FUNCTION

' A fruit that is still to come is nearly as good as eaten. One that is out draws him to it.
FUNCTION FruitHope
  DIM toCome = -(DotsEaten < FIRST_FRUIT_DOTS) - (DotsEaten < SECOND_FRUIT_DOTS)
  DIM share = 0.9 * toCome
  IF fruitFrames > 0 THEN
    DIM pixels = ABS(pacman.at.x - FRUIT_X) + ABS(pacman.at.y - FRUIT_Y)
    share = share + 0.9 * MAX(0, 1 - pixels / fruitFrames)
  END IF
  RETURN share * rules.fruitPoints
END FUNCTION

' What the blue ghosts may bring, taken nearest first. Each counts for less as time runs short.
FUNCTION ChaseHope
  CONST FRAMES_PER_TILE = 6, HOUSE_TILES = 12
  DIM here AS Point, isTaken(BLINKY TO CLYDE), tiles, hope, points = ghostPoints
  here = pacman.tile
  FOR meal = 1 TO PreyLeft
    DIM nearest, least = 1E9
    FOR who = BLINKY TO CLYDE
      DIM gap = TilesBetween(here, ghosts(who).tile)
      IF ghosts(who).place <> ROAMING THEN gap = gap + HOUSE_TILES
      IF IsPrey(who) AND NOT isTaken(who) AND gap < least THEN least = gap: nearest = who
    NEXT
    isTaken(nearest) = TRUE
    here = ghosts(nearest).tile
    tiles = tiles + least
    hope = hope + points * MAX(0, 1 - FRAMES_PER_TILE * tiles / (FrightFramesLeft + 1))
    points = 2 * points
  NEXT
  RETURN hope
END FUNCTION

' The nearer that he and all the ghosts are to one energizer, the better.
FUNCTION AmbushHope
  DIM tileCost = MIN(3, 0.015 * rules.fruitPoints)   ' so that it never outweighs a fruit
  DIM least = 1E9
  FOR i = 1 TO energizerCount
    DIM tiles = TilesBetween(pacman.tile, energizers(i))
    FOR who = BLINKY TO CLYDE
      tiles = tiles + TilesBetween(ghosts(who).tile, energizers(i))
    NEXT
    IF food(energizers(i).x, energizers(i).y) = ENERGIZER THEN least = MIN(least, tiles)
  NEXT
  IF EnergizersLeft = 0 THEN RETURN 0
  RETURN -tileCost * least
END FUNCTION
