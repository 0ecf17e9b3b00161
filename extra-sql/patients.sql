-- Patients from before this column can be found by name at once. The next change to one fills in the rest.
update patients set search_text = ' ' || translate(regexp_replace(normalize(lower(family_name || ' ' || given_name), nfkd), '[\u0300-\u036f''’.]', '', 'g'), '-', ' ')
  || ' ' || to_char(date_of_birth, 'FMDD/FMMM/YYYY YYYY') || ' #' || regexp_replace(coalesce(phone, ''), '\D', '', 'g')
  where search_text = '';
