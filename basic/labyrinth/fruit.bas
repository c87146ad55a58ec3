' The fruit hops in through a tunnel, wanders past the ghosts' door, and leaves by a tunnel.
' Its tour is planned as it comes: two rambles to the door, of which it takes the second backwards.

CONST RAMBLE_TILES = 14                ' at random, before a ramble makes for the door
CONST FRUIT_PACE = 2                   ' frames for each pixel
CONST FRUIT_HOP = 2, FRUIT_REACH = 5   ' pixels

DIM tour$                              ' a digit for each tile: the way in which it is left
DIM tourAt AS Point, tourTile AS Point

' Once in each frame of play. If the second is due while the first is about, it waits its turn.
SUB OfferFruit
  IF fruitFrames > 0 THEN MoveFruit: EXIT SUB
  IF fruitPointsFrames > 0 THEN EXIT SUB
  FOR i = 1 TO 2
    IF DotsEaten >= rules.fruitDots(i) AND fruitShownAt < rules.fruitDots(i) THEN StartTour
  NEXT
END SUB

SUB StartTour
  DIM farEnd AS Point
  PickTunnelEnd tourTile
  PickTunnelEnd farEnd
  tour$ = Ramble$(tourTile) + Backwards$(Ramble$(farEnd))
  SetPoint tourAt, tourTile.x * TILE_SIZE + CENTRE_X, tourTile.y * TILE_SIZE + CENTRE_Y
  ShowFruit LEN(tour$) * TILE_SIZE * FRUIT_PACE
  fruitAt = tourAt
END SUB

SUB MoveFruit
  IF eatenPauseFrames > 0 THEN INC fruitFrames: EXIT SUB   ' it waits, as everybody does
  DIM frames = fruitStay - fruitFrames, pixels = frames \ FRUIT_PACE
  IF frames MOD FRUIT_PACE = 0 THEN
    Advance tourAt, tourTile, VAL(MID$(tour$, pixels \ TILE_SIZE + 1, 1))
  END IF
  fruitAt = tourAt
  fruitAt.y -= INT(Hop(pixels MOD TILE_SIZE, 0, TILE_SIZE, FRUIT_HOP) + 0.5)
  IF ABS(pacman.at.x - tourAt.x) + ABS(pacman.at.y - tourAt.y) <= FRUIT_REACH THEN EatFruit
END SUB

' A hidden tile at either end of any tunnel.
SUB PickTunnelEnd(tile AS Point)
  DIM tunnels
  FOR y = maze.top TO maze.bottom
    IF NOT isOpen(maze.left, y) THEN CONTINUE
    INC tunnels
    IF RND(1) * tunnels < 1 THEN tile.y = y
  NEXT
  IF RND(1) < 0.5 THEN tile.x = lap.left ELSE tile.x = lap.right
END SUB

FUNCTION Ramble$(start AS Point)
  DIM tile AS Point, way = LEFT, ways$
  tile = start
  IF tile.x = lap.left THEN way = RIGHT
  DO UNTIL IsSame(tile, doorstepTile)
    ways$ += Digits$(way)
    StepTile tile, way
    IF LEN(ways$) < RAMBLE_TILES THEN way = IdleWay(tile, way) ELSE way = WayToDoor(tile, way)
  LOOP
  RETURN ways$
END FUNCTION

' Any way but back, or into a tunnel.
FUNCTION IdleWay(tile AS Point, heading)
  DIM way = AnyWay
  FOR tried = UP TO RIGHT
    way = Clockwise(way)
    IF way = Opposite(heading) OR NOT CanGo(tile, way) THEN CONTINUE
    IF NOT isSlow(tile.x + stepX(way), tile.y + stepY(way)) THEN RETURN way
  NEXT
  RETURN heading                       ' it is still in the tunnel that it came by
END FUNCTION

' One step nearer, and straight on if that will do.
FUNCTION WayToDoor(tile AS Point, way)
  FOR tried = UP TO RIGHT
    IF stepsHome(tile.x + stepX(way), tile.y + stepY(way)) = stepsHome(tile.x, tile.y) - 1 THEN
      EXIT FOR
    END IF
    way = Clockwise(way)
  NEXT
  RETURN way
END FUNCTION

FUNCTION Backwards$(ways$)
  DIM back$
  FOR i = LEN(ways$) TO 1 STEP -1
    back$ += Digits$(Opposite(VAL(MID$(ways$, i, 1))))
  NEXT
  RETURN back$
END FUNCTION
