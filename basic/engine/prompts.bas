' Prompts name the keys that the player has chosen. A name has up to 12 characters, or none.

DIM knownKeys$, haveKeysChanged        ' since the frame before

SUB FollowKeys
  IF phase >= GET_READY AND phase <= CLEARED THEN
    IF NOT (isDemo OR isPractice) THEN EXIT SUB    ' a real game shows no prompt
  END IF
  DIM keys$ = KEYNAME$("up") + "|" + KEYNAME$("down") + "|" + KEYNAME$("right") + "|" + _
    KEYNAME$("start")
  haveKeysChanged = keys$ <> knownKeys$
  IF NOT haveKeysChanged THEN EXIT SUB
  knownKeys$ = keys$
  IF menu <> NO_MENU THEN
    DrawMenu
  ELSEIF phase = AT_TITLE THEN
    DrawWaysIn
  END IF
  ForgetStatus
END SUB

FUNCTION KeyElseTap$(button$)
  IF KEYNAME$(button$) = "" THEN RETURN "TAP"
  RETURN KEYNAME$(button$)
END FUNCTION

FUNCTION StartOrTap$
  IF KEYNAME$("start") = "" THEN RETURN "TAP"
  RETURN KEYNAME$("start") + " OR TAP"
END FUNCTION

' In the place of an earlier one, which may have been longer.
SUB WritePrompt(row, ink, text$)
  GCOLOR 0
  FILL 0, row * TILE_SIZE, RIGHT_EDGE, (row + 1) * TILE_SIZE - 1
  WriteCentred row, ink, text$
END SUB
