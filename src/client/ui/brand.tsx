export const Brand = () => (
  <span className="flex items-center gap-2.5 text-xl font-semibold tracking-tight text-primary">
    <img src="/icons/icon.svg" alt="" width={32} height={32} />
    Ampoule
  </span>
);
