export const PROCESSOR_NAME = "nova-speaker";

/** A frame's samples, the end of the stream, or a request for the queue's `QueueReport`. */
export type WorkletMessage = Float32Array | "stop" | "report";
