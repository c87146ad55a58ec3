' The bot's turn at the controls: in the demo, in Practice, against a player's ghost, and for the
' lab. A game includes one bot, whose BotWay is asked in each tile.

CONST LONGEST_DELAY = 2 * SECOND       ' steps, before the first move of a game for the lab

DIM isAutoplay
DIM plannedAt AS Point
DIM favouriteWay                       ' for a bot to try first, so that each demo is different

SUB ResetAutopilot
  SetPoint plannedAt, FIRST_COLUMN - 1, 0
END SUB

SUB RunAutopilot
  IF IsSame(pacman.tile, plannedAt) AND NOT IsPacmanBlocked THEN EXIT SUB
  plannedAt = pacman.tile
  Want BotWay
END SUB

' The lab asks for a level through RECALL("autoplay"). Its games differ by the run's seed.
FUNCTION AutoplayLevel
  RETURN MAX(0, MIN(INT(RECALL("autoplay")), PRACTICE_LEVELS))
END FUNCTION

SUB StartAutoplay
  isAutoplay = TRUE
  options(VARIED_GHOSTS).isOn = TRUE
  StartGame AutoplayLevel, ALONE
  pacman.stall += INT(RND(1) * LONGEST_DELAY)
END SUB
