/** Binds the checkboxes in the rulings' notes to the house rules. */
import { SWITCHES } from '../../book/switches.ts';
import { houseRules, setSwitch } from '../../state/house-rules.ts';

for (const id of SWITCHES) {
  for (const box of document.querySelectorAll<HTMLInputElement>(`[data-switch="${id}"]`)) {
    houseRules.subscribe((rules) => (box.checked = rules[id]));
    box.addEventListener('change', () => {
      box.setCustomValidity(
        setSwitch(id, box.checked)
          ? ''
          : 'Браузер не дал это запомнить: правило действует только на этой странице.',
      );
      box.reportValidity();
    });
  }
}
