' Pac-Man: how he moves, corners and eats.

CONST DOT_STALL = 2, ENERGIZER_STALL = 7   ' steps

TYPE Player
  steerer AS SteererName
  at AS Point                          ' pixel
  tile AS Point
  lastTile AS Point                    ' where he was a step ago
  heading AS Direction
  stall                                ' steps for which he is still swallowing
  stride                               ' pixels gone, which work his mouth
END TYPE

DIM pacman AS Player

SUB ResetPacman
  DIM fresh AS Player
  fresh.steerer = pacman.steerer
  pacman = fresh
  PlacePacman START_X, START_Y, LEFT
  Want NO_WAY
END SUB

SUB PlacePacman(x, y, heading)
  SetPoint pacman.at, x, y
  FindTile pacman.at, pacman.tile
  pacman.lastTile = pacman.tile
  pacman.heading = heading
END SUB

FUNCTION PacmanSpeed
  IF options(TURBO).isOn THEN RETURN TURBO_SPEED
  IF frightSteps > 0 THEN RETURN rules.pacmanFrightSpeed
  RETURN rules.pacmanSpeed
END FUNCTION

' Spends a step of his stall, if he has any left.
FUNCTION IsSwallowing
  IF pacman.stall = 0 THEN RETURN FALSE
  DEC pacman.stall
  RETURN TRUE
END FUNCTION

' All that he does with one move: he turns, goes a pixel, and eats what he finds.
SUB MovePacman
  pacman.lastTile = pacman.tile
  TurnPacman
  IF IsPacmanBlocked THEN EXIT SUB
  AdvancePacman
  TakeFruit
  IF IsSame(pacman.tile, pacman.lastTile) THEN EXIT SUB
  IF pacman.heading = wanted.way THEN wanted.isGranted = TRUE
  IF food(pacman.tile.x, pacman.tile.y) <> NO_FOOD THEN Eat pacman.tile
END SUB

' He may turn anywhere in a tile, where a ghost has to reach its centre.
SUB TurnPacman
  IF wanted.way = NO_WAY THEN EXIT SUB
  IF CanGo(pacman.tile, wanted.way) THEN pacman.heading = wanted.way
  wanted.isTried = TRUE
END SUB

FUNCTION IsPacmanBlocked
  IF CanGo(pacman.tile, pacman.heading) THEN RETURN FALSE
  IF stepX(pacman.heading) <> 0 THEN RETURN OffCentreX(pacman.at) = 0
  RETURN OffCentreY(pacman.at) = 0
END FUNCTION

' One pixel ahead, and one toward the middle of the lane: so he cuts corners, and gains ground.
SUB AdvancePacman
  IF stepX(pacman.heading) <> 0 THEN
    pacman.at.y = pacman.at.y - SGN(OffCentreY(pacman.at))
  ELSE
    pacman.at.x = pacman.at.x - SGN(OffCentreX(pacman.at))
  END IF
  Advance pacman.at, pacman.tile, pacman.heading
  pacman.stride = (pacman.stride + 1) MOD TILE_SIZE
END SUB

SUB Eat(tile AS Point)
  IF food(tile.x, tile.y) = ENERGIZER THEN
    pacman.stall = ENERGIZER_STALL
    AddPoints ENERGIZER_POINTS
    StartFright
    StartSound ENERGIZER_SOUND
  ELSE
    pacman.stall = DOT_STALL
    AddPoints DOT_POINTS
    StartSound MUNCH_SOUND + dotsLeft MOD 2
  END IF
  RemoveFood tile.x, tile.y
  EraseFood tile
  CountDot
END SUB
