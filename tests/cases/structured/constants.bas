CONST Side = 8, Area = Side * Side, Title$ = "No" + "va"
ENUM Direction
  Up, Left
  Down = 10
  Right
END ENUM
DIM heading AS Direction = Direction.Right
PRINT Area; Title$; Up; Left; Down; heading; Later
CONST Later = INT(SQR(Area + 1))
