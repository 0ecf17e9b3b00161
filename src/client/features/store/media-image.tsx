import { Package } from 'lucide-react';
import { type ImageSize, useStoreImage } from './media-reads';

interface StoreImageProps {
  imageId: string | null | undefined;
  /** A large picture needs the network, and its thumbnail stands in until it arrives. */
  size?: ImageSize;
  /** Gives the box its size and corners. */
  className?: string;
  /** Leave it out where the name is written beside the picture. */
  alt?: string;
  /** Fills the box, cutting the picture's edges off. */
  crop?: boolean;
}

export function StoreImage({ imageId, size = 'thumbnail', className = '', alt = '', crop }: StoreImageProps) {
  const thumbnail = useStoreImage(imageId, 'thumbnail');
  const large = useStoreImage(size === 'large' ? imageId : null, 'large');
  const url = large.data ?? thumbnail.data;
  return (
    <span className={`relative grid shrink-0 place-items-center overflow-hidden bg-wash ${className}`}>
      {url && (
        <img
          src={url}
          alt={alt}
          className={`absolute inset-0 size-full ${crop ? 'object-cover' : 'bg-white object-contain'}`}
        />
      )}
      {!url && !thumbnail.isFetching && (
        <Package aria-hidden className="size-1/3 max-h-16 text-edge" strokeWidth={1.25} />
      )}
    </span>
  );
}
