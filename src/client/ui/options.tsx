// Apart from the fields, so that the shell does not load the form library.

export const Options = ({ options }: { options: readonly { value: string; label: string }[] }) =>
  options.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
