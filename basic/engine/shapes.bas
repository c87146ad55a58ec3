' The sprite shapes that a game's LoadArt must make, and those that are derived from them.

CONST FOLD_SHAPES = 12, FRUIT_KINDS = 8
CONST WAIST_ROW = 8                    ' of a ghost's body

ENUM Mouth
  SHUT, HALF_OPEN, WIDE_OPEN
END ENUM

' After the ghosts' own colours. Those from blue on go with a scared face.
ENUM Coat
  DIM_COAT = SIXTH + 1, BLUE_COAT, HALF_WHITE_COAT, WHITE_COAT
END ENUM

' The first shape of each group.
CONST PACMAN_SHAPE = 0
CONST FOLD_SHAPE = PACMAN_SHAPE + 12
CONST BODY_SHAPE = FOLD_SHAPE + FOLD_SHAPES       ' the game's BodyShape picks a pair of these
CONST EYES_SHAPE = BODY_SHAPE + 60                ' + direction
CONST SCARED_SHAPE = EYES_SHAPE + 4
CONST FRUIT_SHAPE = SCARED_SHAPE + 3              ' + kind
CONST GHOST_POINTS_SHAPE = FRUIT_SHAPE + FRUIT_KINDS, FRUIT_POINTS_SHAPE = GHOST_POINTS_SHAPE + 1
CONST TAG_SHAPE = FRUIT_POINTS_SHAPE + 1          ' marks the ghost that a player steers
CONST FIRST_FREE_SHAPE = TAG_SHAPE + 1

' The first four are always made, since they act in the intermissions.
FUNCTION LastCostume
  RETURN MAX(CLYDE, lastGhost)
END FUNCTION

FUNCTION PacmanShape(way, gape)
  RETURN PACMAN_SHAPE + 4 * gape + way
END FUNCTION

FUNCTION ScaredShape(worn)
  RETURN SCARED_SHAPE + worn - BLUE_COAT
END FUNCTION

' The dim coat is Blinky's own, made faint. The half white one is blue below the waist.
SUB MakeDerivedCoats
  FOR skirt = 0 TO 1
    CopyRows BodyShape(BLINKY, BLINKY) + skirt, BodyShape(BLINKY, DIM_COAT) + skirt, SHAPE_SIZE, 0
    Dither BodyShape(BLINKY, DIM_COAT) + skirt
    FOR who = BLINKY TO LastCostume
      DIM half = BodyShape(who, HALF_WHITE_COAT) + skirt
      CopyRows BodyShape(who, BLUE_COAT) + skirt, half, SHAPE_SIZE, 0
      CopyRows BodyShape(who, WHITE_COAT) + skirt, half, WAIST_ROW, 0
    NEXT
  NEXT
  CopyRows ScaredShape(BLUE_COAT), ScaredShape(HALF_WHITE_COAT), SHAPE_SIZE, 0
  CopyRows ScaredShape(WHITE_COAT), ScaredShape(HALF_WHITE_COAT), WAIST_ROW + FACE_RISE, 0
END SUB
