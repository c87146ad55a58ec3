' The fruit lies at its place for a while. It comes at the end of any frame in which the count of
' dots is just right, so one that a death or the first fruit has held up can still appear.

CONST FRUIT_FRAMES = 9.5 * SECOND      ' on the machine 9 to 10, by when it was switched on

SUB OfferFruit
  IF IsFruitDue THEN ShowFruit FRUIT_FRAMES
END SUB
