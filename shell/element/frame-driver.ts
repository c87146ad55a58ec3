import { hasGamepad } from "../devices/input/gamepads";
import { InputDevices } from "../devices/input/input-devices";
import { MENU_BUTTON } from "../devices/input/pad-layout";
import { RewindControl } from "../devices/input/rewind-control";
import { PictureCanvas } from "../devices/picture/canvas";
import { RefreshLoop } from "../devices/picture/refresh-loop";
import type { Machine } from "../machine/machine";
import type { Run } from "../runtime/run";
import { STALL_MS, StallGuard } from "../runtime/stall-guard";
import type { Debugger } from "./debugger/debugger";
import type { SoundRules } from "./sound-rules";
import type { View } from "./view";

/** How long a paused console stays awake, so that the debugger can finish what it is drawing. */
const FRAMES_BEFORE_SLEEP = 120;

/** How much of each refresh a search may take. The page stays quick to the touch. */
const SEARCH_MS = 28;

/** Joins the devices to a run: at each refresh, input is read, frames are run, and are shown. */
export class FrameDriver {
  readonly input: InputDevices;
  readonly #rewind: RewindControl;
  readonly #loop = new RefreshLoop(this.#refresh.bind(this));
  #canvas: PictureCanvas | undefined;
  #stallGuard = new StallGuard();
  #idleFrames = 0;
  /** While this is set, the run's changes are the driver's own doing, and no reason to stay awake. */
  #isDriving = false;
  #known: (Pick<Run, "phase" | "standstill"> & { isMoving: boolean }) | undefined;

  constructor(
    private readonly view: View,
    private readonly run: Run,
    private readonly tools: Debugger,
    private readonly sound: SoundRules,
  ) {
    this.input = new InputDevices(view.screen.root, view.screen.textField, view.overlay, view.pad);
    const isTyping = () => tools.typing || view.dialog !== undefined;
    this.#rewind = new RewindControl(view.host, view.bar.rewind, isTyping, () => {
      view.signs.toast("Hold to rewind");
    });
    run.events.on("change", this.#followRun.bind(this));
    run.events.on("frame", this.#offerInput.bind(this));
    // Applied code may have loaded new art into a game that stands still.
    run.events.on("revise", () => {
      if (run.standstill) this.present();
    });
    run.events.on("arrive", () => {
      this.#stallGuard = new StallGuard();
      this.input.discard();
      view.screen.setEditable(run.hasPrompt);
      this.present();
    });
  }

  /** Gives a new machine a canvas and the speaker, until `closed`. */
  equip(machine: Machine, closed: AbortSignal): void {
    const { screen } = this.view;
    const canvas = new PictureCanvas(machine, screen.newCanvas.bind(screen), () => {
      this.wake();
      this.present();
    });
    this.#canvas = canvas;
    closed.addEventListener("abort", () => {
      this.#canvas = undefined;
      this.sound.speaker.close();
      canvas.close();
    });
  }

  /** Call when there may be something to do or to draw. */
  wake(): void {
    this.#idleFrames = 0;
    this.#canvas?.setOnScreen(this.view.isOnScreen);
    this.#loop.setRunning(this.view.isOnScreen && this.run.isLive);
  }

  /** Runs frames at once and in silence, and leaves the game paused. */
  step(frames: number): void {
    this.#drive(() => {
      this.run.step(frames, () => this.input.takeFrame());
    });
    this.wake();
  }

  present(): void {
    const { machine } = this.run;
    if (!machine) return;
    this.tools.around(() => {
      this.view.placeOverlay(machine.present());
    });
  }

  #followRun(): void {
    const { phase, standstill, cartridge } = this.run;
    const { isMoving } = this.sound;
    this.#rewind.takesBackspace = this.input.keyboard.isPad =
      cartridge?.game !== undefined && !this.run.hasPrompt;
    this.#shareDevices();
    const known = this.#known;
    this.#known = { phase, standstill, isMoving };
    const hasTurned = phase !== known?.phase || standstill !== known.standstill;
    if (hasTurned) this.input.discard();
    if (hasTurned || isMoving !== known.isMoving) this.sound.update();
    if (hasTurned || !this.#isDriving) this.wake();
  }

  /** The count is the console's own state, so it is right after a rewind or a load too. */
  #shareDevices(): void {
    const { status, isRewinding } = this.run;
    const { gamepads } = this.input;
    const isShared = status?.controllers === 2;
    this.input.setShared(isShared);
    const isPlayed = isShared && !status.replay;
    if (!isRewinding)
      this.view.sides.show(isPlayed ? gamepads.belongsTo.bind(gamepads) : undefined);
  }

  #refresh(frames: number): void {
    const { run, input } = this;
    const { dialog, focused, cover } = this.view;
    const pressed = input.pollPads(focused || dialog !== undefined);
    if (pressed) this.sound.unlock();
    if (this.#rests(frames, pressed !== 0)) return;
    if (dialog) {
      dialog.press(pressed);
      input.discard();
      return;
    }
    const isRewinding = this.#rewind.isHeld(frames) || input.padRewinds;
    if (run.isRewinding && !isRewinding) this.present();
    run.setRewinding(isRewinding);
    if (run.standstill) {
      if (pressed & MENU_BUTTON) run.resume();
      else cover.press(pressed);
      if (this.#isInquiring) this.#drive(this.#inquire.bind(this, frames));
    } else if (pressed & MENU_BUTTON) {
      run.pause("player");
    } else if (frames > 0) {
      // The debugger's drawing counts too, since it reads the program's probes.
      const start = performance.now();
      this.#drive(this.#runFrames.bind(this, frames, start));
      this.#guardPage(start);
    }
  }

  /** Whether a paused console has long had nothing to do. The loop then stops, until `wake`. */
  #rests(frames: number, isPadPressed: boolean): boolean {
    const { view, run } = this;
    const isBusy =
      !run.paused || isPadPressed || this.tools.isBusy || run.isRewinding || this.#isInquiring;
    this.#idleFrames = isBusy || view.host.matches(":active") ? 0 : this.#idleFrames + frames;
    if (this.#idleFrames < FRAMES_BEFORE_SLEEP) return false;
    // A gamepad can only be polled.
    if (!view.holdsFocus || !hasGamepad()) this.#loop.setRunning(false);
    return true;
  }

  #drive(runFrames: () => void): void {
    this.#isDriving = true;
    try {
      runFrames();
      this.present();
    } catch (error) {
      this.run.crash(error);
    }
    this.#isDriving = false;
  }

  #runFrames(frames: number, start: number): void {
    const { run, input } = this;
    const { speaker } = this.sound;
    for (let frame = 0; frame < frames && run.isLive && !run.standstill; frame++) {
      const samples = run.tick(input.takeFrame(), speaker.sampleRate);
      if (samples?.length) speaker.play(samples);
      if (performance.now() - start >= STALL_MS) break;
    }
  }

  get #isInquiring(): boolean {
    const stage = this.run.status?.inquest;
    return stage === "searching" || stage === "watching";
  }

  #inquire(frames: number): void {
    const { run } = this;
    const { speaker } = this.sound;
    if (run.status?.inquest === "searching") {
      const end = performance.now() + SEARCH_MS;
      run.inquire(() => performance.now() < end);
      return;
    }
    run.control((machine) => {
      for (let frame = 0; frame < frames; frame++) {
        machine.inquest.advance(speaker.sampleRate);
        const samples = machine.sound();
        if (samples.length > 0) speaker.play(samples);
      }
    });
  }

  #guardPage(start: number): void {
    if (this.run.paused || !this.#stallGuard.objectsTo(start, performance.now())) return;
    this.run.interrupt();
    this.view.report.showNotice("Paused, because this program was holding up the page.");
  }

  /** Suits the touch screen to what the program is doing. */
  #offerInput(): void {
    const { screen, corner } = this.view;
    const { hasPrompt, overlay, status: { status, readsPointer } = {} } = this.run;
    const typing = status === "typing";
    this.input.tapIsStart = !typing && !readsPointer;
    const editable = hasPrompt || typing;
    if (screen.textField.hidden === editable) screen.setEditable(editable);
    screen.offerKeyboard(typing);
    screen.setResting(status !== "running" && !overlay);
    corner.offerKeyboard(hasPrompt && !typing);
  }
}
