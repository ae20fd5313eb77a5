using UnityEngine;

namespace PresetStudio
{
    public static class CookedIcons
    {
        /// <summary>Null if the preset has no icon. Destroy the texture when the menu closes.</summary>
        public static Texture2D LoadTexture(this CookedLibrary library, string name)
        {
            byte[] image = library.LoadIcon(name);
            if (image == null) return null;
            var texture = new Texture2D(2, 2);
            if (texture.LoadImage(image)) return texture;
            Object.Destroy(texture);
            throw new CookedPresetException($"Unity cannot read the icon of \"{name}\".");
        }
    }
}
