/** Reads a QR code from the camera's picture: with the browser's own decoder, or else one fetched when first needed. */

export type QrReader = (video: HTMLVideoElement) => Promise<string | undefined>;

declare const BarcodeDetector:
  | undefined
  | {
      new (options: { formats: string[] }): { detect(video: HTMLVideoElement): Promise<{ rawValue: string }[]> };
      getSupportedFormats(): Promise<string[]>;
    };

/** Frames are scaled down to this width: enough for a printed code at arm's length, and quick on an old phone. */
const MAX_WIDTH_PX = 640;

export async function qrReader(): Promise<QrReader> {
  if (typeof BarcodeDetector !== "undefined" && (await BarcodeDetector.getSupportedFormats()).includes("qr_code")) {
    const detector = new BarcodeDetector({ formats: ["qr_code"] });
    return async (video) => (await detector.detect(video))[0]?.rawValue;
  }
  const { decodeQR } = await import("qr/decode.js");
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  return async (video) => {
    canvas.width = Math.min(MAX_WIDTH_PX, video.videoWidth);
    canvas.height = (canvas.width * video.videoHeight) / video.videoWidth;
    context.drawImage(video, 0, 0, canvas.width, canvas.height);
    try {
      return decodeQR(context.getImageData(0, 0, canvas.width, canvas.height));
    } catch {
      // `decodeQR` throws when a frame holds no code, which is true of most frames.
      return undefined;
    }
  };
}
