import * as z from 'zod';

// Zod compiles schemas with eval unless told not to, and the content security policy forbids that.
z.config({ jitless: true });
