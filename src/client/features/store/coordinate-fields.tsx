import { FieldRow, TextField } from '../../ui/fields';

export const CoordinateFields = () => (
  <FieldRow>
    <TextField name="latitude" label="Latitude" optional hint="In degrees, such as -33.886." />
    <TextField name="longitude" label="Longitude" optional hint="Such as 151.211. Used to find nearby clinics." />
  </FieldRow>
);
