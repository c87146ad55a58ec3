import { hasGamepad, MENU_BUTTON } from "../input/gamepads";
import { RewindControl } from "../input/rewind-control";
import { ScriptButtons } from "../input/script-buttons";
import { RefreshLoop } from "../machine/refresh-loop";
import type { FrameInput, FrameReport } from "../machine/machine";
import type { Session } from "../machine/session";
import { STALL_MS, StallGuard } from "../machine/stall-guard";
import type { Player, PlayerState } from "./player";
import type { View } from "./view";

/** How long a paused console stays awake, so that the debugger can finish what it is drawing. */
const FRAMES_BEFORE_SLEEP = 120;

/** What happens at each display refresh: input is read, frames are run, and the picture is shown. */
export class FrameDriver {
  readonly rewind: RewindControl;
  readonly scriptButtons = new ScriptButtons();
  readonly #view: View;
  readonly #player: Player;
  readonly #loop = new RefreshLoop((frames) => {
    this.#refresh(frames);
  });
  /** The state in which the rewind that is under way began. */
  #rewindingFrom: PlayerState | undefined;
  #stallGuard = new StallGuard();
  #onScreen = true;
  #idleFrames = 0;

  constructor(view: View, player: Player) {
    this.#view = view;
    this.#player = player;
    const isTyping = () => player.debugger.typing || view.dialog !== undefined;
    this.rewind = new RewindControl(view.host, view.bar.rewind, isTyping, () => {
      view.signs.toast("Hold to rewind");
    });
  }

  get onScreen(): boolean {
    return this.#onScreen;
  }

  /** Off screen, time stands still. */
  setOnScreen(onScreen: boolean): void {
    this.#onScreen = onScreen;
    this.wake();
    this.#player.sound.update();
  }

  /** Call when there may be something to do or to draw. */
  wake(): void {
    this.#idleFrames = 0;
    this.#player.session?.display.setOnScreen(this.#onScreen);
    this.#loop.setRunning(this.#onScreen && this.#player.isLive);
  }

  /** Runs frames at once and in silence, and leaves the game held. */
  step(frames: number): void {
    const player = this.#player;
    const { session } = player;
    if (!session || !player.isLive) return;
    try {
      player.hold();
      const { state } = player;
      for (let frame = 0; frame < frames && player.state === state; frame++) {
        const input = this.#takeInput();
        const { report, hasStopped } = session.stepFrame(input, player.debugger.isOpen);
        this.#follow(session, input, report);
        if (hasStopped) break;
      }
      if (this.#player.isLive) player.hold(); // a frame may have ended the run
      this.present();
    } catch (error) {
      player.crash(error);
    }
  }

  /** Call when the run is over, or another takes its place. */
  forgetRun(): void {
    this.#stallGuard = new StallGuard();
    this.#rewindingFrom = undefined;
    this.#view.signs.showRewinding(false);
  }

  present(): void {
    const { machine } = this.#player;
    if (!machine) return;
    this.#player.debugger.around(() => {
      this.#view.placeOverlay(machine.present());
    });
  }

  #refresh(frames: number): void {
    const player = this.#player;
    const { controls } = player;
    const { dialog, focused } = this.#view;
    const pressed = controls.pollPads(focused || dialog !== undefined);
    if (pressed) player.sound.unlock();
    if (this.#rests(frames, pressed !== 0)) return;
    if (dialog) {
      dialog.press(pressed);
      controls.discard();
      return;
    }
    this.#followRewind(this.rewind.isHeld(frames) || controls.padRewinds);
    if (player.state === "paused") {
      if (pressed & MENU_BUTTON) player.resume();
      else this.#view.cover.press(pressed);
    } else if (pressed & MENU_BUTTON) {
      player.pause();
    } else if (player.session && frames > 0) {
      this.#runFrames(player.session, frames);
    }
  }

  /** Whether a paused console has long had nothing to do. The loop then stops, until `wake`. */
  #rests(frames: number, isPadPressed: boolean): boolean {
    const { paused, debugger: tools } = this.#player;
    const isBusy = !paused || isPadPressed || tools.isBusy || this.#rewindingFrom !== undefined;
    this.#idleFrames = isBusy || this.#view.host.matches(":active") ? 0 : this.#idleFrames + frames;
    if (this.#idleFrames < FRAMES_BEFORE_SLEEP) return false;
    // A gamepad can only be polled.
    if (!this.#view.holdsFocus || !hasGamepad()) this.#loop.setRunning(false);
    return true;
  }

  /** A rewind that begins in the pause menu ends there, so that the player can get ready. */
  #followRewind(held: boolean): void {
    const from = this.#rewindingFrom;
    if (held === (from !== undefined)) return;
    this.#rewindingFrom = held ? this.#player.state : undefined;
    this.#player.machine?.states.setRewinding(held);
    this.#view.signs.showRewinding(held);
    if (held) {
      this.#player.resume();
    } else if (from === "paused") {
      this.present();
      this.#player.pause();
    }
  }

  #runFrames(session: Session, frames: number): void {
    try {
      const start = performance.now();
      let end = start;
      for (let frame = 0; frame < frames && this.#player.state === "running"; frame++) {
        const input = this.#takeInput();
        this.#follow(session, input, session.runFrame(input));
        end = performance.now();
        if (end - start >= STALL_MS) break;
      }
      if (this.#stallGuard.objectsTo(start, end) && !this.#player.paused) {
        this.#player.interrupt();
        this.#view.report.showNotice("Paused, because this program was holding up the page.");
      }
      this.present();
    } catch (error) {
      this.#player.crash(error);
    }
  }

  #takeInput(): FrameInput {
    const input = this.#player.controls.takeFrame();
    return { ...input, padButtons: input.padButtons | this.scriptButtons.take() };
  }

  #follow(session: Session, input: FrameInput, report: FrameReport): void {
    this.#player.saves.autosave?.noteFrame(input, report);
    this.#offerInput(report);
    if (this.#view.screen.focused) this.#view.announcer.noteFrame(session.machine, input, report);
    this.#player.follow(report);
  }

  /** Suits the touch screen to what the program is doing. */
  #offerInput({ status }: FrameReport): void {
    const { screen, corner } = this.#view;
    const { controls, atPrompt } = this.#player;
    const typing = (controls.typingLine = status === "typing");
    const editable = atPrompt || typing;
    if (screen.textField.hidden === editable) screen.setEditable(editable);
    screen.offerKeyboard(typing);
    screen.setResting(status !== "running" && !this.#player.debugger.isOpen);
    corner.offerKeyboard(atPrompt && !typing);
  }
}
