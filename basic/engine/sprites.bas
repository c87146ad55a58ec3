' Puts actors on the screen, for play, titles and scenes alike. x and y are an actor's own pixel.

' From back to front. Each ghost has two, a body and a face, and Blinky's are foremost.
CONST FRUIT_SPRITE = 0, PACMAN_SPRITE = 1, GHOST_SPRITE = 2
CONST FIRST_FREE_SPRITE = GHOST_SPRITE + 2 * (SIXTH + 1), LAST_SPRITE = 15
CONST SKIRT_FRAMES = 8
CONST SPRITE_X = CENTRE_X + 4, SPRITE_Y = CENTRE_Y + 4   ' an actor's own pixel within its shape
CONST NO_LOOK = 0

DIM shownLook(BLINKY TO SIXTH)         ' a number for all that decides a ghost's two shapes

SUB ShowSprite(n, shape, x, y)
  SPRITESHAPE n, shape
  SPRITE n, x - SPRITE_X, y - SPRITE_Y
  SPRITE n, ON
END SUB

SUB ShowPacman(x, y, heading, gape)
  ShowSprite PACMAN_SPRITE, PacmanShape(heading, gape), x, y
END SUB

' One bite to a tile: half open, wide, half open, shut.
FUNCTION MouthAt(pixelsGone)
  RETURN WIDE_OPEN - ABS((pixelsGone \ 2 + 1) MOD 4 - WIDE_OPEN)
END FUNCTION

FUNCTION BodySprite(who)
  RETURN GHOST_SPRITE + 2 * (SIXTH - who)
END FUNCTION

' In most frames a ghost only moves, which is far less work than dressing it.
SUB ShowGhost(who, x, y, gaze, worn, frames)
  DIM body = BodySprite(who), skirt = (frames \ SKIRT_FRAMES) MOD 2
  DIM look = 1 + 16 * worn + 4 * gaze + 2 * skirt - PREFERS("marks")
  IF look = shownLook(who) THEN
    SPRITE body, x - SPRITE_X, y - SPRITE_Y
    SPRITE body + 1, x - SPRITE_X, y - (SPRITE_Y + FACE_RISE)
  ELSE
    shownLook(who) = look
    ShowSprite body, BodyShape(who, worn) + skirt, x, y
    ShowSprite body + 1, FaceShape(who, worn, gaze), x, y - FACE_RISE
  END IF
END SUB

SUB ShowEyes(who, x, y, gaze)
  HideGhost who
  ShowSprite BodySprite(who) + 1, EYES_SHAPE + gaze, x, y - FACE_RISE
END SUB

' In the place of a ghost that has been caught.
SUB ShowPoints(who, shape, x, y)
  HideGhost who
  ShowSprite BodySprite(who), shape, x, y
END SUB

SUB HideGhost(who)
  DIM body = BodySprite(who)
  SPRITE body, OFF
  SPRITE body + 1, OFF
  shownLook(who) = NO_LOOK
END SUB
