' The expert knows that ghosts are predictable. For each spot that its search finds, it forecasts
' where they will be if it walks there. It goes to the best spot from which it can also get away.
'
' A forecast is only a guess, made a tile at a time from the ghosts' speeds and their usual rules.
' So the expert leaves room for error, and thinks again in each tile.

CONST FORESIGHT = 22                   ' tiles for which it must stay alive
CONST FORECAST_SPOTS = 160             ' the search goes on past these, but blind
CONST ESCAPE_TRIES = 200               ' forecasts for ways out, so that it thinks within a frame
CONST DOUBT = 0.1, MOST_DOUBT = 4      ' pixels of error: for each step of time, and at most
CONST SPARE_FRIGHT = 16                ' steps of time

' What a thing is worth, as the tiles that it would walk to get there.
CONST PREY_WORTH = 30, FRUIT_WORTH = 25, AMBUSH_WORTH = 8, DOT_WORTH = 0
CONST WASTE_WORTH = -500, WORTHLESS = -9999
CONST AMBUSH_RANGE = 9                 ' tiles

TYPE Phantom                           ' a ghost in a forecast
  who AS GhostName
  isOut, isBlue, mustReverse
  speed                                ' when nothing slows it
  ahead AS Point
  toGo                                 ' pixels to the centre of that tile
  heading AS Direction
  nextHeading AS Direction
END TYPE

TYPE Forecast
  tile AS Point                        ' Pac-Man's
  offset AS Point                      ' pixels from the middle of it
  heading AS Direction
  stall, elapsed, frightLeft, waveLeft ' steps of time, of which a frame has two
  isChase, hasCaughtPrey
  phantoms(BLINKY TO SIXTH) AS Phantom
END TYPE

DIM forecasts(1 TO FORECAST_SPOTS) AS Forecast   ' by a spot's number, so the first is the present
DIM triesLeft, roomForError

FUNCTION BotWay
  DIM goal AS Waypoint
  ObservePresent forecasts(1)
  FindBestSpot goal
  IF goal.number = 0 THEN FindLastHope goal
  RETURN WayTo(goal)
END FUNCTION

' ---- Choosing

SUB FindBestSpot(best AS Waypoint)
  DIM spot AS Waypoint, bestGain = WORTHLESS, mostWorth = AMBUSH_WORTH
  IF fruitFrames > 0 THEN mostWorth = FRUIT_WORTH
  IF frightSteps > 0 THEN mostWorth = PREY_WORTH
  triesLeft = ESCAPE_TRIES: roomForError = MOST_DOUBT
  StartSearch
  DO WHILE NextSpot(spot)
    IF mostWorth - spot.steps <= bestGain THEN EXIT DO
    IF spot.steps > FORESIGHT OR spot.number > FORECAST_SPOTS THEN
      IF bestGain >= DOT_WORTH - spot.steps THEN EXIT DO
      IF FoodAt(spot.tile) = DOT THEN best = spot: EXIT DO
      IF FoodAt(spot.tile) = ENERGIZER AND best.number = 0 THEN best = spot
      SearchBeyond spot
      CONTINUE DO
    END IF

    forecasts(spot.number) = forecasts(spot.before)
    IF NOT SurvivesStep(forecasts(spot.number), spot.way) THEN CONTINUE DO
    DIM worth = WorthOf(forecasts(spot.number)), needed = FORESIGHT - spot.steps
    IF worth - spot.steps > bestGain THEN
      IF TilesSurvived(forecasts(spot.number), needed, TRUE) = needed THEN
        best = spot: bestGain = worth - spot.steps
      END IF
    END IF
    IF worth <> WASTE_WORTH THEN SearchBeyond spot
  LOOP
END SUB

' An energizer is kept until there are ghosts to catch with it, if the fright is long enough.
FUNCTION WorthOf(future AS Forecast)
  IF future.hasCaughtPrey THEN RETURN PREY_WORTH
  IF IsFruitAt(future.tile) THEN RETURN FRUIT_WORTH
  IF FoodAt(future.tile) = NO_FOOD THEN RETURN WORTHLESS
  IF FoodAt(future.tile) = DOT OR rules.frightFrames <= SECOND THEN RETURN DOT_WORTH
  DIM near = 0
  FOR who = BLINKY TO lastGhost
    DIM x = future.phantoms(who).ahead.x - future.tile.x
    DIM y = future.phantoms(who).ahead.y - future.tile.y
    IF future.phantoms(who).isOut AND ABS(x) + ABS(y) <= AMBUSH_RANGE THEN INC near
  NEXT
  IF near >= MIN(ghostCount, 3) AND frightSteps = 0 THEN RETURN AMBUSH_WORTH
  RETURN WASTE_WORTH
END FUNCTION

' With nothing safe to eat, it takes the step after which it lives longest, however close the shave.
SUB FindLastHope(best AS Waypoint)
  DIM spot AS Waypoint, future AS Forecast, longest = -1
  roomForError = 0
  StartSearch
  DO WHILE NextSpot(spot) AND longest < FORESIGHT
    future = forecasts(1)
    triesLeft = ESCAPE_TRIES / 2
    IF NOT SurvivesStep(future, spot.way) THEN CONTINUE DO
    DIM tiles = TilesSurvived(future, FORESIGHT, FALSE)
    IF tiles > longest THEN longest = tiles: best = spot
  LOOP
END SUB

' Tries each way on, and each way on from there, until one route lasts for `enough` tiles.
FUNCTION TilesSurvived(from AS Forecast, enough, mayTurnBack)
  DIM future AS Forecast, longest = 0, isDeadEnd = TRUE
  FOR turn = 3 TO 6                    ' right, straight on, left, and back
    IF longest = enough OR triesLeft <= 0 THEN EXIT FOR
    DIM way = (from.heading + turn) MOD 4
    IF NOT CanGo(from.tile, way) THEN CONTINUE FOR
    IF way = Opposite(from.heading) AND NOT (mayTurnBack OR isDeadEnd) THEN EXIT FOR
    isDeadEnd = FALSE
    DEC triesLeft
    future = from
    IF SurvivesStep(future, way) THEN
      longest = MAX(longest, 1 + TilesSurvived(future, enough - 1, FALSE))
    END IF
  NEXT
  RETURN longest
END FUNCTION

' ---- Forecasting

CONST TILE_MIDDLE = (TILE_SIZE - 1) / 2

SUB ObservePresent(now AS Forecast)
  now.tile = pacman.tile
  now.offset.x = pacman.at.x - pacman.tile.x * TILE_SIZE - TILE_MIDDLE
  now.offset.y = pacman.at.y - pacman.tile.y * TILE_SIZE - TILE_MIDDLE
  now.heading = pacman.heading
  now.stall = pacman.stall
  now.frightLeft = frightSteps
  now.isChase = IsChaseWave
  now.waveLeft = (rules.waveFrames(wave) - waveFrames) * STEPS_PER_FRAME
  IF rules.waveFrames(wave) = ENDLESS THEN now.waveLeft = 1E9
  FOR who = BLINKY TO lastGhost
    ObserveGhost now, ghosts(who), now.phantoms(who)
  NEXT
END SUB

SUB ObserveGhost(now AS Forecast, ghost AS Pursuer, own AS Phantom)
  own.who = ghost.who
  own.isOut = ghost.place = ROAMING OR ghost.place = LEAVING
  own.isBlue = ghost.isBlue
  own.mustReverse = ghost.mustReverse
  own.speed = rules.ghostSpeed
  IF IsElroy(ghost) THEN own.speed = rules.elroySpeed(elroy)
  own.ahead = ghost.ahead
  IF ghost.place = ROAMING THEN
    own.heading = ghost.heading
    own.nextHeading = ghost.nextHeading
    own.toGo = -stepX(own.heading) * OffCentreX(ghost.at)
    own.toGo -= stepY(own.heading) * OffCentreY(ghost.at)
    IF NOT IsSame(ghost.tile, ghost.ahead) THEN own.toGo += TILE_SIZE
  ELSEIF ghost.place = LEAVING THEN    ' as if it came straight out, from further back
    own.ahead = doorstepTile
    own.heading = outward
    own.toGo = (ABS(ghost.at.x - DOORSTEP_X) + ABS(ghost.at.y - DOORSTEP_Y)) * own.speed
    own.toGo /= HOUSE_SPEED
    own.nextHeading = firstWay
    IF firstWay <> NO_WAY AND ghost.mustReverse THEN own.nextHeading = Opposite(firstWay)
    IF firstWay = NO_WAY THEN own.nextHeading = outward
    IF NOT CanGo(own.ahead, own.nextHeading) THEN own.nextHeading = LikelyExit(now, own)
  END IF
END SUB

' Moves a forecast on to the moment at which Pac-Man enters the next tile.
FUNCTION SurvivesStep(future AS Forecast, way)
  DIM dx = stepX(way), dy = stepY(way), speed = rules.pacmanSpeed
  IF future.frightLeft > 0 THEN speed = rules.pacmanFrightSpeed
  DIM pixels = TILE_MIDDLE + 1 - dx * future.offset.x - dy * future.offset.y
  DIM time = future.stall + pixels * PIXEL_EFFORT / speed
  future.heading = way
  future.hasCaughtPrey = FALSE
  PassTime future, time
  FOR who = BLINKY TO lastGhost
    IF future.phantoms(who).isOut THEN MovePhantom future, future.phantoms(who), time
  NEXT

  StepTile future.tile, way
  SetPoint future.offset, -dx * TILE_MIDDLE, -dy * TILE_MIDDLE
  FOR who = BLINKY TO lastGhost
    IF future.phantoms(who).isOut THEN
      IF IsCaughtBy(future, future.phantoms(who)) THEN RETURN FALSE
    END IF
  NEXT
  SELECT CASE food(future.tile.x, future.tile.y)
    CASE NO_FOOD: future.stall = 0
    CASE DOT: future.stall = DOT_STALL
    CASE ENERGIZER
      future.stall = ENERGIZER_STALL
      future.frightLeft = rules.frightFrames * STEPS_PER_FRAME
      TurnPhantomsRound future, TRUE
  END SELECT
  RETURN TRUE
END FUNCTION

SUB PassTime(future AS Forecast, time)
  future.elapsed += time
  IF future.frightLeft > 0 THEN future.frightLeft -= time: EXIT SUB
  future.waveLeft -= time
  IF future.waveLeft > 0 THEN EXIT SUB
  future.waveLeft = 1E9                ' the next wave outlasts any forecast
  future.isChase = NOT future.isChase
  TurnPhantomsRound future, FALSE
END SUB

SUB TurnPhantomsRound(future AS Forecast, isBlue)
  FOR who = BLINKY TO lastGhost
    future.phantoms(who).mustReverse = TRUE
    future.phantoms(who).isBlue = isBlue
  NEXT
END SUB

' He is on the line between two tiles, so a ghost within a tile's length of him is in one of them.
FUNCTION IsCaughtBy(future AS Forecast, own AS Phantom)
  DIM back = MIN(own.toGo, 2 * TILE_SIZE)
  DIM x = (own.ahead.x - future.tile.x) * TILE_SIZE - stepX(own.heading) * back
  DIM y = (own.ahead.y - future.tile.y) * TILE_SIZE - stepY(own.heading) * back
  IF own.isBlue AND future.frightLeft > SPARE_FRIGHT THEN
    IF ABS(x) + ABS(y) <= TILE_SIZE / 2 + 1 THEN own.isOut = FALSE: future.hasCaughtPrey = TRUE
    RETURN FALSE
  END IF
  x = ABS(x - future.offset.x): y = ABS(y - future.offset.y)
  IF NOT IsWithin(maze, future.tile.x, future.tile.y) THEN   ' it may be across the tunnel's join
    x = MIN(x, ABS(WidthOf(lap) * TILE_SIZE - x)): y = MIN(y, ABS(HeightOf(lap) * TILE_SIZE - y))
  END IF
  RETURN x + y <= TILE_SIZE + MIN(DOUBT * future.elapsed, roomForError)
END FUNCTION

SUB MovePhantom(future AS Forecast, own AS Phantom, time)
  DIM speed = own.speed
  IF future.frightLeft <= 0 THEN own.isBlue = FALSE
  IF own.isBlue THEN speed = rules.frightenedSpeed
  IF isSlow(own.ahead.x, own.ahead.y) THEN speed = rules.tunnelSpeed
  own.toGo -= time * speed / PIXEL_EFFORT
  DO WHILE own.toGo < 0
    IF own.mustReverse THEN
      IF CanGo(own.ahead, Opposite(own.heading)) THEN own.nextHeading = Opposite(own.heading)
      own.mustReverse = FALSE
    END IF
    own.heading = own.nextHeading
    own.toGo += TILE_SIZE
    StepTile own.ahead, own.heading
    DIM x = own.ahead.x, y = own.ahead.y, dx = stepX(own.heading), dy = stepY(own.heading)
    IF isOpen(x + dy, y + dx) OR isOpen(x - dy, y - dx) OR NOT isOpen(x + dx, y + dy) THEN
      own.nextHeading = LikelyExit(future, own)
    END IF
  LOOP
END SUB

FUNCTION LikelyExit(future AS Forecast, own AS Phantom)
  DIM target AS Point, back = Opposite(own.heading), best = back, least = 1E9
  GuessTarget future, own, target
  FOR way = UP TO RIGHT
    DIM x = own.ahead.x + stepX(way), y = own.ahead.y + stepY(way)
    IF way = back OR NOT isOpen(x, y) THEN CONTINUE FOR
    DIM gap = Distance(x - target.x, y - target.y)
    IF way = UP AND isNoUp(own.ahead.x, own.ahead.y) AND NOT own.isBlue THEN CONTINUE FOR
    IF gap < least THEN least = gap: best = way
  NEXT
  IF NOT CanGo(own.ahead, best) THEN RETURN UP   ' it has only a door behind it
  RETURN best
END FUNCTION

' It takes a blue ghost, or one whose rule it does not know, to come straight for Pac-Man.
SUB GuessTarget(future AS Forecast, own AS Phantom, target AS Point)
  target = future.tile
  IF own.isBlue THEN EXIT SUB
  IF NOT (future.isChase OR IsElroy(ghosts(own.who))) THEN target = ghosts(own.who).corner: EXIT SUB
  SELECT CASE own.who
    CASE PINKY
      MoveAhead target, future.heading, PINKY_LOOK_AHEAD
    CASE INKY
      MoveAhead target, future.heading, INKY_LOOK_AHEAD
      target.x = 2 * target.x - future.phantoms(BLINKY).ahead.x
      target.y = 2 * target.y - future.phantoms(BLINKY).ahead.y
    CASE CLYDE
      DIM gap = Distance(own.ahead.x - target.x, own.ahead.y - target.y)
      IF gap < Distance(CLYDE_SHYNESS, 0) THEN target = ghosts(CLYDE).corner
  END SELECT
END SUB

SUB MoveAhead(tile AS Point, way, tiles)
  tile.x += tiles * stepX(way)
  tile.y += tiles * stepY(way)
  IF UP_OVERFLOW AND way = UP THEN tile.x -= tiles
END SUB
