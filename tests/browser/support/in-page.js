// These run in the page, before its own scripts.

/** Replaces the display with one that refreshes only when `refresh(count, hertz)` is called. */
export function installManualDisplay() {
  let [time, lastRequest] = [0, 0];
  const waiting = new Map();
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastRequest, callback);
    return lastRequest;
  };
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  window.refreshesWanted = () => waiting.size;
  window.refresh = (count = 1, hertz = 60) => {
    for (let refresh = 0; refresh < count; refresh++) {
      time += 1000 / hertz;
      for (const [request, callback] of [...waiting]) if (waiting.delete(request)) callback(time);
    }
  };
}

/** Plugs in `window.gamepad`, whose buttons and axes a test sets. */
export function installGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.gamepad = { mapping: "standard", buttons, axes: [0, 0, 0, 0] };
  navigator.getGamepads = () => [null, window.gamepad];
}

/** Taps whatever is connected to the speakers, as `window.audioTap`. */
export function installAudioTap() {
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target) {
    const { context } = this;
    if (target === context.destination) {
      const analyser = new AnalyserNode(context, { fftSize: 8192, smoothingTimeConstant: 0 });
      connect.call(this, analyser);
      window.audioTap = {
        context,
        peak() {
          const samples = new Float32Array(analyser.fftSize);
          analyser.getFloatTimeDomainData(samples);
          return Math.max(...samples.map(Math.abs));
        },
        loudestHertz() {
          const levels = new Float32Array(analyser.frequencyBinCount);
          analyser.getFloatFrequencyData(levels);
          return (levels.indexOf(Math.max(...levels)) * context.sampleRate) / analyser.fftSize;
        },
        report: () =>
          new Promise((resolve) => {
            this.port.onmessage = ({ data }) => resolve(data);
            this.port.postMessage("report");
          }),
      };
    }
    return connect.call(this, target);
  };
}
