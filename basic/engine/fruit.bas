' The fruit, which appears twice in each level.

CONST FRUIT_POINTS_FRAMES = 2 * SECOND

DIM fruitFrames, fruitStay             ' left to go, out of how many
DIM fruitAt AS Point                   ' pixel. A game may move it from the fruit's place
DIM fruitPointsFrames                  ' for which its points still show
DIM fruitShownAt                       ' dots eaten when the last one came

SUB ResetFruit
  fruitFrames = 0
  fruitPointsFrames = 0
END SUB

FUNCTION IsFruitDue
  DIM eaten = DotsEaten
  IF fruitFrames > 0 OR eaten = fruitShownAt THEN RETURN FALSE
  RETURN eaten = rules.fruitDots(1) OR eaten = rules.fruitDots(2)
END FUNCTION

SUB ShowFruit(frames)
  fruitShownAt = DotsEaten
  SetPoint fruitAt, FRUIT_X, FRUIT_Y
  fruitStay = frames
  fruitFrames = fruitStay + 1          ' this frame's count is still to come
END SUB

' He can cut past the centre of a tile, so a fruit that lies there is his anywhere in that tile.
FUNCTION IsAtFruit
  IF IsSame(pacman.at, fruitAt) THEN RETURN TRUE
  IF pacman.tile.x * TILE_SIZE + CENTRE_X <> fruitAt.x THEN RETURN FALSE
  RETURN pacman.tile.y * TILE_SIZE + CENTRE_Y = fruitAt.y
END FUNCTION

SUB TakeFruit
  IF fruitFrames = 0 THEN EXIT SUB
  IF IsAtFruit THEN EatFruit
END SUB

SUB EatFruit
  fruitFrames = 0
  fruitPointsFrames = FRUIT_POINTS_FRAMES + 1  ' as above
  AddPoints rules.fruitPoints
  MakePointsShape FRUIT_POINTS_SHAPE, rules.fruitPoints, FRUIT_POINTS_INK
  StartSound FRUIT_SOUND
END SUB

SUB RunFruitTimer
  IF fruitFrames > 0 THEN DEC fruitFrames
  IF fruitPointsFrames > 0 THEN DEC fruitPointsFrames
END SUB
