' The fruit, which appears below the house twice in each level.

CONST FIRST_FRUIT_DOTS = 70, SECOND_FRUIT_DOTS = 170
CONST FRUIT_POINTS_FRAMES = 2 * SECOND

DIM fruitFrames, fruitStay             ' left to go, out of how many
DIM fruitPointsFrames                  ' for which its points still show

SUB ResetFruit
  fruitFrames = 0
  fruitPointsFrames = 0
END SUB

FUNCTION IsFruitDue
  IF fruitFrames > 0 THEN RETURN FALSE
  RETURN DotsEaten = FIRST_FRUIT_DOTS OR DotsEaten = SECOND_FRUIT_DOTS
END FUNCTION

SUB ShowFruit(frames)
  fruitStay = frames
  fruitFrames = fruitStay + 1          ' this frame's count is still to come
END SUB

SUB TakeFruit
  IF fruitFrames = 0 OR pacman.at.x <> FRUIT_X OR pacman.at.y <> FRUIT_Y THEN EXIT SUB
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
