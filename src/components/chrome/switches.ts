/** Binds the checkboxes in the rulings' notes to the house rules. */
import { SWITCHES } from '../../book/switches.ts';
import { currentRules, onRulesChange, setSwitch } from '../../state/switches.ts';

export function bindSwitches(): void {
  for (const id of SWITCHES) {
    for (const box of document.querySelectorAll<HTMLInputElement>(`[data-switch="${id}"]`)) {
      const show = (): void => void (box.checked = currentRules()[id]);
      show();
      onRulesChange(show);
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
}
