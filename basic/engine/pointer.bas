' Tells a tap or a click from a swipe. A stroke lasts from the press to the release.

CONST TAP_SLACK = 12                   ' pixels that a finger may slip
CONST TARGET_ROWS = 3                  ' the height of a menu's line, which a finger must hit

TYPE PointerStroke
  isDown
  start AS Point
  hasSlipped, hasSwiped
END TYPE

DIM stroke AS PointerStroke
DIM isTapped                           ' in this frame, at stroke.start
DIM isLaterSwipe                       ' this frame's swipe is not the first of its stroke

SUB ReadPointer
  DIM wasDown = stroke.isDown
  stroke.isDown = POINTERDOWN()
  isTapped = FALSE
  isLaterSwipe = FALSE
  IF NOT (wasDown OR stroke.isDown) THEN EXIT SUB

  DIM x = POINTERX(), y = POINTERY()
  IF NOT wasDown THEN
    SetPoint stroke.start, x, y
    stroke.hasSlipped = FALSE
    stroke.hasSwiped = FALSE
  ELSEIF x >= 0 THEN                   ' a lifted finger has no place
    DIM slip = MAX(ABS(x - stroke.start.x), ABS(y - stroke.start.y))
    IF slip > TAP_SLACK THEN stroke.hasSlipped = TRUE
  END IF
  IF PAD(1) <> 0 THEN isLaterSwipe = stroke.hasSwiped: stroke.hasSwiped = TRUE
  isTapped = NOT (stroke.isDown OR stroke.hasSlipped OR stroke.hasSwiped)
END SUB

' Of lines of text that are so many rows apart, the one that was tapped. That at firstRow is 0.
FUNCTION TappedLine(firstRow, apart)
  RETURN INT((stroke.start.y / TILE_SIZE - firstRow + (apart - 1) / 2) / apart)
END FUNCTION

FUNCTION TappedColumn
  RETURN stroke.start.x \ TILE_SIZE
END FUNCTION
