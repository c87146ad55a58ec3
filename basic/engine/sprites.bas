' Puts actors on the screen, for play, titles and scenes alike. x and y are an actor's own pixel.

' From back to front. Each ghost has two, a body and a face, and Blinky's are foremost.
CONST FRUIT_SPRITE = 0, PACMAN_SPRITE = 1, GHOST_SPRITE = 2
CONST FIRST_FREE_SPRITE = GHOST_SPRITE + 2 * (SIXTH + 1), LAST_SPRITE = 15
CONST SKIRT_FRAMES = 8

SUB ShowSprite(n, shape, x, y)
  SPRITESHAPE n, shape
  SPRITE n, x - CENTRE_X - 4, y - CENTRE_Y - 4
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

SUB ShowGhost(who, x, y, gaze, worn, frames)
  DIM body = BodySprite(who)
  ShowSprite body, BodyShape(who, worn) + (frames \ SKIRT_FRAMES) MOD 2, x, y
  ShowSprite body + 1, FaceShape(who, worn, gaze), x, y - FACE_RISE
END SUB

SUB ShowEyes(who, x, y, gaze)
  SPRITE BodySprite(who), OFF
  ShowSprite BodySprite(who) + 1, EYES_SHAPE + gaze, x, y - FACE_RISE
END SUB

' In the place of a ghost that has been caught.
SUB ShowPoints(who, shape, x, y)
  ShowSprite BodySprite(who), shape, x, y
  SPRITE BodySprite(who) + 1, OFF
END SUB

SUB HideGhost(who)
  SPRITE BodySprite(who), OFF
  SPRITE BodySprite(who) + 1, OFF
END SUB
