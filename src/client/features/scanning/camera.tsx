import { CameraOff } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Notice } from '../../ui/notice';
import { decode } from './decoder';

const BETWEEN_LOOKS = 200;

const pause = () => new Promise((resolve) => setTimeout(resolve, BETWEEN_LOOKS));

async function watch(video: HTMLVideoElement, signal: AbortSignal, onCode: (code: string) => void): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment', width: { ideal: 1920 } },
  });
  const stop = () => stream.getTracks().forEach((track) => track.stop());
  signal.addEventListener('abort', stop);
  try {
    if (signal.aborted) return;
    video.srcObject = stream;
    await video.play();
    let last: string | undefined;
    while (!signal.aborted) {
      const code = await decode(video);
      if (code && code !== last && !signal.aborted) onCode(code);
      last = code ?? last;
      await pause();
    }
  } finally {
    stop();
  }
}

/** The rear camera, which reports each new code that it sees. Its pictures are never stored. */
export function Camera({ onCode }: { onCode: (code: string) => void }) {
  const video = useRef<HTMLVideoElement>(null);
  const [failure, setFailure] = useState<string>();
  const report = useEffectEvent(onCode);
  useEffect(() => {
    const watching = new AbortController();
    if (video.current) {
      watch(video.current, watching.signal, (code) => report(code)).catch((error: unknown) => {
        if (!watching.signal.aborted) setFailure(error instanceof Error ? error.name : 'Error');
      });
    }
    return () => watching.abort();
  }, []);

  if (!failure) {
    return (
      <video
        ref={video}
        muted
        playsInline
        aria-label="Camera"
        className="aspect-4/3 w-full rounded-xl bg-ink object-cover"
      />
    );
  }
  return (
    <Notice icon={CameraOff}>
      {failure === 'NotAllowedError'
        ? 'Ampoule is not allowed to use the camera. Allow it in the device’s settings, or use a scanner.'
        : 'The camera is not available. Use a scanner or a photo.'}
    </Notice>
  );
}
