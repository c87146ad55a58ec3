' All that the ghosts think.
'
' No ghost plans a route. Each picks a target tile, and at every
' tile takes the exit that lies nearest to it. Their four
' characters are only four ways of picking the target.

CONST PINKY_LOOK_AHEAD = 4             ' tiles in front of Pac-Man
CONST INKY_LOOK_AHEAD = 2
CONST CLYDE_SHYNESS = 8                ' tiles from Pac-Man at which he loses his nerve

SUB Aim(ghost AS Pursuer)
  IF IsEyes(ghost) THEN
    SetPoint ghost.target, DOORSTEP_X \ TILE_SIZE, DOORSTEP_Y \ TILE_SIZE
  ELSEIF IsHunting(ghost) THEN
    Hunt ghost
  ELSE
    ghost.target = ghost.corner        ' out of reach, so it circles the nearest block
  END IF
END SUB

FUNCTION IsHunting(ghost AS Pursuer)
  RETURN IsChaseWave OR IsElroy(ghost)
END FUNCTION

SUB Hunt(ghost AS Pursuer)
  ghost.prey = pacman.tile
  SELECT CASE ghost.who
    CASE BLINKY                        ' follows him
      ghost.target = pacman.tile

    CASE PINKY                         ' heads him off
      LookAhead ghost.target, PINKY_LOOK_AHEAD

    CASE INKY                          ' takes the side opposite Blinky, to close the trap
      LookAhead ghost.pivot, INKY_LOOK_AHEAD
      FindTileAhead ghosts(BLINKY), ghost.partner
      ghost.target.x = 2 * ghost.pivot.x - ghost.partner.x
      ghost.target.y = 2 * ghost.pivot.y - ghost.partner.y

    CASE CLYDE                         ' follows from afar, and runs for his corner when near
      DIM gap = Distance(ghost.ahead.x - pacman.tile.x, ghost.ahead.y - pacman.tile.y)
      ghost.target = pacman.tile
      IF gap < Distance(CLYDE_SHYNESS, 0) THEN ghost.target = ghost.corner

    CASE ELSE
      REFUSE ghostName$(ghost.who) + " has no rule yet. Give it a CASE here.", 0
  END SELECT
END SUB

' Finds the tile in front of Pac-Man. The arcade machine adds x
' and y as one 16-bit number, and facing up the one overflows into
' the other: "ahead" is then as far to the left as well.
SUB LookAhead(tile AS Point, tiles)
  tile.x = pacman.tile.x + tiles * stepX(pacman.heading)
  tile.y = pacman.tile.y + tiles * stepY(pacman.heading)
  IF UP_OVERFLOW AND pacman.heading = UP THEN tile.x = tile.x - tiles
END SUB

' Why a ghost may not leave the tile ahead that way, if it may
' not.
FUNCTION BarrierTo(ghost AS Pursuer, way)
  IF way = Opposite(ghost.heading) THEN RETURN BY_REVERSE
  IF NOT CanGo(ghost.ahead, way) THEN RETURN BY_WALL
  IF way = UP AND isNoUp(ghost.ahead.x, ghost.ahead.y) THEN
    IF NOT (ghost.wasBlue OR IsEyes(ghost)) THEN RETURN BY_NO_UP
  END IF
  RETURN NOT_BARRED
END FUNCTION

' Distance takes no notice of walls. A tie goes to the first of
' up, left, down, right.
FUNCTION NearestExit(ghost AS Pursuer)
  DIM best, least = 1E9
  FOR way = UP TO RIGHT
    IF ghost.decision.barred(way) = NOT_BARRED THEN
      DIM x = ghost.ahead.x + stepX(way), y = ghost.ahead.y + stepY(way)
      DIM gap = Distance(x - ghost.target.x, y - ghost.target.y)
      ghost.decision.distance(way) = gap
      IF gap < least THEN least = gap: best = way
    END IF
  NEXT
  RETURN best
END FUNCTION

' A frightened ghost has no target. It draws a direction, and goes
' clockwise to the first exit.
FUNCTION RandomExit(ghost AS Pursuer)
  RETURN FirstExitFrom(ghost, RandomDirection(ghost))
END FUNCTION

FUNCTION FirstExitFrom(ghost AS Pursuer, way)
  DO UNTIL ghost.decision.barred(way) = NOT_BARRED
    way = Clockwise(way)
  LOOP
  RETURN way
END FUNCTION
